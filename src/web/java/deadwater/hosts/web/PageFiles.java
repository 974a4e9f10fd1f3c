package deadwater.hosts.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.store.FileEntry;
import deadwater.base.text.Text;
import deadwater.game.editor.OwnFolder;
import deadwater.game.model.Request;
import deadwater.game.progress.SaveFile;
import deadwater.game.transfer.Backup;
import deadwater.game.transfer.Receipt;
import deadwater.game.transfer.Zip;
import deadwater.rules.campaign.FileNames;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.file.File;
import org.teavm.jso.file.FileList;
import org.teavm.jso.typedarrays.ArrayBuffer;
import org.teavm.jso.typedarrays.Int8Array;

/** Carries the bytes of opened and dropped files to the game, and those of downloads to the browser. */
final class PageFiles {
    private final PageGui gui;
    private final Messages messages;

    PageFiles(PageGui gui, Messages messages) {
        this.gui = gui;
        this.messages = messages;
    }

    void listen() {
        HTMLInputElement chooser = (HTMLInputElement) Dom.element("chooser");
        chooser.addEventListener("change", (Event event) -> {
            open(chooser.getFiles());
            // Or choosing the same file again would be no change.
            chooser.setValue("");
        });
        HTMLDocument.current().addEventListener("dragover", (Event event) -> event.preventDefault());
        HTMLDocument.current().addEventListener("drop", (Event event) -> {
            // Even in a kiosk, or the browser would leave the page for the file.
            event.preventDefault();
            Dom.closeDialog();
            if (filesOf(event).getLength() == 0) {
                gui.take(textOf(event));
            } else {
                open(filesOf(event));
            }
        });
    }

    static void choose() {
        Dom.element("chooser").click();
    }

    static void downloadLevel(String name, String text, Messages messages) {
        String stem = OwnFolder.stemFor(name);
        messages.tell(download(
                (stem.isEmpty() ? Text.EDITOR_FILE_NAME.with(1) : stem) + FileNames.LEVEL, text.getBytes(UTF_8)));
    }

    void downloadProgress() {
        gui.ask(new Request.BackUp(backup -> {
            List<String> troubles = new ArrayList<>();
            String news = download(SaveFile.NAME, backup.saveText(troubles::add).getBytes(UTF_8));
            show(new Receipt(List.of(news), troubles, null));
        }));
    }

    void downloadBackup() {
        gui.ask(new Request.BackUp(backup -> {
            ByteArrayOutputStream zip = new ByteArrayOutputStream();
            List<String> leftOut = new ArrayList<>();
            try {
                backup.writeTo(zip, leftOut::add);
            } catch (IOException notInMemory) {
                throw new UncheckedIOException(notInMemory);
            }
            show(new Receipt(List.of(download(Backup.NAME, zip.toByteArray())), leftOut, null));
        }));
    }

    private void open(FileList files) {
        if (gui.isKiosk()) {
            return;
        }
        List<FileEntry> read = new ArrayList<>();
        List<String> unreadable = new ArrayList<>();
        int count = files.getLength();
        Runnable sendWhenAllAreRead = () -> {
            if (read.size() + unreadable.size() == count) {
                read.sort(Comparator.comparing(FileEntry::name, FileNames.AS_PEOPLE_COUNT));
                gui.ask(new Request.TakeIn(read, receipt -> {
                    unreadable.addAll(receipt.troubles());
                    show(new Receipt(receipt.news(), unreadable, receipt.first()));
                }));
            }
        };
        for (int i = 0; i < count; i++) {
            File file = files.item(i);
            // One byte past the largest limit is enough to refuse a file of any size.
            read(
                    file.slice(0, Zip.MAX_BYTES + 1),
                    bytes -> {
                        read.add(FileEntry.of(file.getName(), new Int8Array(bytes).copyToJavaArray()));
                        sendWhenAllAreRead.run();
                    },
                    failure -> {
                        unreadable.add(Text.FILES_UNREADABLE_IN_PAGE.with(file.getName()));
                        sendWhenAllAreRead.run();
                    });
        }
    }

    private void show(Receipt receipt) {
        if (receipt.first() != null) {
            gui.ask(new Request.ShowAdded(receipt.first()));
        }
        String summary = String.join("\n", receipt.summary());
        if (receipt.troubles().isEmpty()) {
            messages.tell(summary);
        } else {
            messages.complain(summary);
        }
    }

    /** Returns what may be said of it. A page never learns whether a download has happened. */
    private static String download(String name, byte[] bytes) {
        download(name, Int8Array.copyFromJavaArray(bytes));
        return Text.TOOLBAR_DOWNLOADING.with(name);
    }

    @JSBody(
            params = {"name", "bytes"},
            script = "deadwater.download(name, bytes);")
    private static native void download(String name, Int8Array bytes);

    @JSBody(params = "drop", script = "return drop.dataTransfer.files;")
    private static native FileList filesOf(Event drop);

    @JSBody(params = "drop", script = "return drop.dataTransfer.getData('text/plain');")
    private static native String textOf(Event drop);

    @JSBody(
            params = {"blob", "done", "failed"},
            script = "blob.arrayBuffer().then(done, failed);")
    private static native void read(JSObject blob, Dom.Callback<ArrayBuffer> done, Dom.Callback<JSObject> failed);
}
