package deadwater.hosts.desktop.window;

import deadwater.base.UserText;
import deadwater.game.editor.Editor;
import deadwater.game.editor.LevelLabel;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.editor.EditorHost;
import deadwater.hosts.desktop.picture.Java2dSurface;
import java.awt.RenderingHints;
import java.util.function.Consumer;
import javax.swing.JTextField;
import javax.swing.text.AbstractDocument;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.DocumentFilter;
import org.jspecify.annotations.Nullable;

/** A level's name or author, in a Swing text field that lies over the editor's pane. */
@SuppressWarnings("serial") // Swing makes every component serializable; this one is never serialized.
final class LabelField extends JTextField implements EditorHost.Field {
    private final LevelLabel label;
    private final DocumentFilter typing;

    /** @param typed gets the whole text after each change that the user makes */
    LabelField(LevelLabel label, Consumer<String> typed) {
        this.label = label;
        typing = new Typing(typed);
        ((AbstractDocument) getDocument()).setDocumentFilter(typing);
        setOpaque(false);
        setBorder(null);
        setVisible(false);
        setForeground(Java2dSurface.color(Colour.TEXT));
        setCaretColor(Java2dSurface.color(Colour.TEXT));
        setSelectionColor(Java2dSurface.color(Colour.GOLD));
        setSelectedTextColor(Java2dSurface.color(Colour.INK));
        putClientProperty(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        putClientProperty(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        // A file that is dropped here is the window's, and not text.
        setDropTarget(null);
    }

    @Override
    public void place(Box area, double letters) {
        if (getFont().getSize2D() != (float) letters) {
            setFont(Java2dSurface.font(letters));
        }
        setBounds(Java2dSurface.rectangle(area).getBounds());
        getAccessibleContext().setAccessibleName(label.title());
        setVisible(true);
    }

    @Override
    public void hideField() {
        setVisible(false);
    }

    @Override
    public void write(String text) {
        // The caret stays where it is while the typist visits another window.
        if (getText().strip().equals(text)) {
            return;
        }
        AbstractDocument document = (AbstractDocument) getDocument();
        document.setDocumentFilter(null);
        setText(text);
        setCaretPosition(0);
        document.setDocumentFilter(typing);
    }

    @Override
    public void focus() {
        setCaretPosition(getDocument().getLength());
        requestFocusInWindow();
    }

    @Override
    public void blur() {
        getParent().requestFocusInWindow();
    }

    /** Keeps what is typed or pasted to one short line, and reports it. */
    private final class Typing extends DocumentFilter {
        private final Consumer<String> typed;

        Typing(Consumer<String> typed) {
            this.typed = typed;
        }

        @Override
        public void remove(FilterBypass bypass, int offset, int length) throws BadLocationException {
            replace(bypass, offset, length, "", null);
        }

        @Override
        public void replace(
                FilterBypass bypass, int offset, int length, @Nullable String text, @Nullable AttributeSet style)
                throws BadLocationException {
            String kept = getText().substring(0, offset) + getText().substring(offset + length);
            int room = Math.max(0, Editor.MAX_LETTERS - kept.codePointCount(0, kept.length()));
            String fitting = text == null ? "" : UserText.shortened(text, room, "");
            bypass.replace(offset, length, UserText.withoutControls(fitting.replaceAll("\\s", " ")), style);
            typed.accept(getText());
        }
    }
}
