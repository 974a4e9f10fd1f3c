package deadwater.hosts.desktop.window;

import deadwater.base.UserText;
import deadwater.base.text.Text;
import deadwater.game.editor.Edit;
import deadwater.game.editor.EditorMessage;
import deadwater.game.editor.EditorState;
import deadwater.game.editor.LevelLabel;
import deadwater.gui.editor.EditorHost;
import deadwater.rules.campaign.FileNames;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;
import javax.swing.plaf.basic.BasicHTML;
import org.jspecify.annotations.Nullable;

/** Gives the editor its text fields, and passes levels to and from the desktop through dialogs and the clipboard. */
record WindowEditorHost(Map<LevelLabel, LabelField> fields, Consumer<Edit> edits, GuiComponent host)
        implements EditorHost {
    @Override
    public Field field(LevelLabel label) {
        return Objects.requireNonNull(fields.get(label));
    }

    @Override
    public void open(EditorState editor) {
        JFileChooser chooser = chooser(editor, Text.WINDOW_OPEN);
        chooser.setFileFilter(new FileNameExtensionFilter(Text.FILES_FILTER.get(), "level", "draft", "zip", "save"));
        if (chooser.showOpenDialog(window()) == JFileChooser.APPROVE_OPTION) {
            withPath(chooser.getSelectedFile().getPath(), file -> {
                if (Files.exists(file)) {
                    ForkJoinPool.commonPool()
                            .execute(() ->
                                    FileDrop.open(List.of(file), true, host::ask, this::tell, FileDrop::showInFull));
                } else {
                    refuse(Text.WINDOW_NO_FILE.with(file));
                }
            });
        }
    }

    @Override
    public void saveAs(EditorState editor) {
        Component window = window();
        JFileChooser chooser = chooser(editor, Text.WINDOW_SAVE);
        if (chooser.showSaveDialog(window) == JFileChooser.APPROVE_OPTION) {
            String typed = chooser.getSelectedFile().getPath();
            withPath(FileNames.endsWith(typed, FileNames.LEVEL) ? typed : typed + FileNames.LEVEL, file -> {
                if (!Files.exists(file) || mayReplace(window, file)) {
                    edits.accept(Edit.saveAs(file.toString()));
                }
            });
        }
    }

    private static boolean mayReplace(@Nullable Component window, Path file) {
        // A line break in the name would start a label of its own, which could be HTML.
        String question = UserText.printable(Text.WINDOW_REPLACE.with(file.getFileName()));
        return GameFrame.confirms(window, Text.WINDOW_SAVE, question);
    }

    private static JFileChooser chooser(EditorState editor, Text title) {
        JFileChooser chooser = new PlainChooser(editor.place());
        chooser.setDialogTitle(title.get());
        chooser.setFileFilter(new FileNameExtensionFilter(Text.WINDOW_FILTER.get(), "level"));
        return chooser;
    }

    /** Swing draws a text that starts with {@code <html>} as a page, and fetches its pictures. A blank prevents that. */
    @SuppressWarnings("serial") // Swing makes every component serializable; this one is never serialized.
    private static final class PlainChooser extends JFileChooser {
        PlainChooser(String folder) {
            super(folder);
        }

        @Override
        public @Nullable String getName(File file) {
            String name = super.getName(file);
            return BasicHTML.isHTMLString(name) ? " " + name : name;
        }
    }

    private void withPath(String typed, Consumer<Path> use) {
        try {
            use.accept(Path.of(typed).toAbsolutePath().normalize());
        } catch (InvalidPathException e) {
            refuse(Text.WINDOW_BAD_NAME.with(e.getReason()));
        }
    }

    private static @Nullable Component window() {
        return KeyboardFocusManager.getCurrentKeyboardFocusManager().getActiveWindow();
    }

    @Override
    public void copy(String text) {
        host.copy(text);
    }

    @Override
    public void paste() {
        host.paste();
    }

    private void refuse(String sentence) {
        tell(sentence, true);
    }

    private void tell(String sentence, boolean isTrouble) {
        edits.accept(Edit.tell(isTrouble ? EditorMessage.refusal(sentence) : EditorMessage.news(sentence)));
    }
}
