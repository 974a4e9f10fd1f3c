package deadwater.hosts.desktop.window;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.game.editor.Edit;
import deadwater.game.model.Request;
import deadwater.gui.Gui;
import deadwater.gui.editor.EditorPane;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.Level;
import deadwater.rules.campaign.FileNames;
import java.awt.EventQueue;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import javax.swing.TransferHandler;
import org.jspecify.annotations.Nullable;

/** Plays a level file that is dropped on the window, or says why it cannot. */
@SuppressWarnings("serial") // Swing makes every handler serializable; this one is never serialized.
final class LevelDrop extends TransferHandler {
    private final Gui gui;
    private final WindowButtons buttons;

    LevelDrop(Gui gui, WindowButtons buttons) {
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
            List<?> files = (List<?>) drop.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
            if (files.size() != 1) {
                gui.complain("Drop one level file at a time.");
                return false;
            }
            Path file = ((File) files.get(0)).toPath();
            EditorPane editor = gui.editorOnShow();
            if (editor != null && obstacle(file) == null) {
                editor.stopTyping();
                editor.ask(Edit.open(file.toAbsolutePath().normalize().toString()));
            } else {
                // A slow disk or a network folder must not freeze the window.
                ForkJoinPool.commonPool().execute(() -> play(file));
            }
            return true;
        } catch (UnsupportedFlavorException | IOException | InvalidPathException e) {
            gui.complain(UserText.printable("Cannot read what was dropped: " + e.getMessage()));
            return false;
        }
    }

    private void play(Path file) {
        try {
            buttons.ask(new Request.PlayLevel(read(file)));
            EventQueue.invokeLater(gui::clearMessages);
        } catch (BadInput e) {
            // The folders would only push the cause out of sight.
            String message = String.valueOf(e.getMessage()).replace(file.toString(), UserFiles.nameOf(file));
            EventQueue.invokeLater(() -> gui.complain(UserText.printable(message)));
        }
    }

    static Level read(Path file) {
        String obstacle = obstacle(file);
        if (obstacle != null) {
            throw new BadInput(obstacle);
        }
        return UserFiles.namedLevel(file);
    }

    /** What to do with one of the game's other kinds of file. Null for anything else. */
    private static @Nullable String obstacle(Path file) {
        String name = UserFiles.nameOf(file);
        if (Files.isDirectory(file) || FileNames.endsWith(name, FileNames.ZIP)) {
            return name + " is not one level. To play a pack, put it in the game's data folder.";
        }
        if (FileNames.endsWith(name, ".draft")) {
            return name + " is a draft. The editor's List opens the drafts that are in the game's data folder.";
        }
        return FileNames.endsWith(name, ".save")
                ? name + " is progress, not a level. The game reads the one that is in its data folder."
                : null;
    }
}
