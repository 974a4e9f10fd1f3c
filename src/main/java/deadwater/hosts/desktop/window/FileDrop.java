package deadwater.hosts.desktop.window;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.store.FileEntry;
import deadwater.base.text.Text;
import deadwater.game.editor.Edit;
import deadwater.game.model.Request;
import deadwater.game.transfer.FileKind;
import deadwater.gui.Gui;
import deadwater.gui.editor.EditorPane;
import deadwater.hosts.disk.DiskEntry;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.Level;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.format.LevelFile;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JOptionPane;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.TransferHandler;

/** Plays or edits one dropped level file where it is. Any other files are taken in. */
@SuppressWarnings("serial") // Swing makes every handler serializable; this one is never serialized.
final class FileDrop extends TransferHandler {
    private static final int FOOTER_LETTERS = 60;
    private static final int RECEIPT_ROWS = 8;

    private final Gui gui;
    private final WindowButtons buttons;

    FileDrop(Gui gui, WindowButtons buttons) {
        this.gui = gui;
        this.buttons = buttons;
    }

    @Override
    public boolean canImport(TransferSupport drop) {
        // A drop that is accepted as a move would have the file manager delete the file.
        boolean copies = drop.isDrop() && (drop.getSourceDropActions() & COPY) != 0;
        if (copies) {
            drop.setDropAction(COPY);
        }
        return copies && drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
    }

    @Override
    public boolean importData(TransferSupport drop) {
        try {
            List<?> dropped = (List<?>) drop.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
            List<Path> files =
                    dropped.stream().map(file -> ((File) file).toPath()).toList();
            EditorPane editor = gui.editorOnShow();
            if (editor != null) {
                editor.stopTyping();
            }
            gui.clearMessages();
            // A slow disk or a network folder must not freeze the window.
            ForkJoinPool.commonPool()
                    .execute(() -> open(files, editor != null, buttons::ask, this::show, FileDrop::showInFull));
            return true;
        } catch (UnsupportedFlavorException | IOException | InvalidPathException e) {
            gui.complain(UserText.printable(Text.FILES_BAD_DROP.with(String.valueOf(e.getMessage()))));
            return false;
        }
    }

    private void show(String message, boolean isTrouble) {
        Consumer<String> footer = isTrouble ? gui::complain : gui::announce;
        EventQueue.invokeLater(() -> footer.accept(message));
    }

    /** The footer has one line, so a longer receipt gets a dialog too. */
    static void showInFull(List<String> lines) {
        if (lines.size() > 1 || String.join("", lines).length() > FOOTER_LETTERS) {
            EventQueue.invokeLater(() -> {
                // Not a label, which would take a file's name for HTML.
                JTextArea text = new JTextArea(
                        lines.stream().map(UserText::printable).collect(Collectors.joining("\n")),
                        RECEIPT_ROWS,
                        FOOTER_LETTERS);
                text.setEditable(false);
                text.setLineWrap(true);
                text.setWrapStyleWord(true);
                JOptionPane.showMessageDialog(
                        KeyboardFocusManager.getCurrentKeyboardFocusManager().getActiveWindow(),
                        new JScrollPane(text),
                        "Deadwater",
                        JOptionPane.PLAIN_MESSAGE);
            });
        }
    }

    /** @param report is given a message, and whether it tells of trouble */
    static void open(
            List<Path> paths,
            boolean inEditor,
            Consumer<Request> game,
            BiConsumer<String, Boolean> report,
            Consumer<List<String>> showInFull) {
        // Messages leave out the folders, which would only push the cause out of sight.
        List<FileEntry> files = paths.stream()
                .<FileEntry>map(path -> new DiskEntry(path, UserFiles.nameOf(path), UserFiles.nameOf(path)))
                .sorted(Comparator.comparing(FileEntry::name, FileNames.AS_PEOPLE_COUNT))
                .toList();
        if (files.size() != 1 || !FileKind.of(files.get(0)).mayBeLevel()) {
            game.accept(new Request.TakeIn(files, receipt -> {
                if (receipt.first() != null) {
                    game.accept(new Request.ShowAdded(receipt.first()));
                }
                report.accept(
                        UserText.printable(
                                receipt.summary().stream().findFirst().orElse("")),
                        !receipt.troubles().isEmpty());
                showInFull.accept(receipt.summary());
            }));
        } else if (inEditor) {
            game.accept(new Request.ApplyEdit(
                    Edit.open(paths.get(0).toAbsolutePath().normalize().toString())));
        } else {
            try {
                String name = files.get(0).name();
                Level level = LevelFile.parse(name, files.get(0).text(LevelFile.LIMIT));
                game.accept(new Request.PlayLevel(FileNames.named(level, name)));
            } catch (BadInput e) {
                report.accept(String.valueOf(e.getMessage()), true);
            }
        }
    }
}
