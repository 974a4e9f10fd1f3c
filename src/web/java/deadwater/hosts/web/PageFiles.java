package deadwater.hosts.web;

import deadwater.base.BadInput;
import deadwater.base.jobs.Job;
import deadwater.base.jobs.Workers;
import deadwater.game.Game;
import deadwater.game.editor.DraftFiles;
import deadwater.game.editor.NamedText;
import deadwater.game.editor.OwnLevels;
import deadwater.game.progress.SaveFile;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.format.LevelFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.file.File;
import org.teavm.jso.file.FileList;
import org.teavm.jso.typedarrays.ArrayBuffer;
import org.teavm.jso.typedarrays.Int8Array;

/** The files that are opened, dropped and downloaded. A page has no data folder, so an opened level joins OWN. */
final class PageFiles {
    private static final int MOST_REASONS = 5;
    // A browser drops downloads that come faster than ten a second.
    private static final int DOWNLOAD_MILLIS = 150;

    private final HTMLInputElement chooser = (HTMLInputElement) Dom.element("chooser");
    private final Game game;
    private final PageGui gui;
    private final OwnLevels own;
    private final Workers workers;
    private final Messages messages;

    PageFiles(Game game, PageGui gui, OwnLevels own, Workers workers, Messages messages) {
        this.game = game;
        this.gui = gui;
        this.own = own;
        this.workers = workers;
        this.messages = messages;
    }

    void listen() {
        chooser.addEventListener("change", (Event event) -> {
            new Batch(listOf(chooser.getFiles())).readNext();
            // Or choosing the same file again would be no change.
            chooser.setValue("");
        });
        HTMLDocument.current().addEventListener("dragover", (Event event) -> event.preventDefault());
        HTMLDocument.current().addEventListener("drop", (Event event) -> {
            event.preventDefault();
            Dom.closeDialog();
            Queue<File> files = listOf(filesOf(event));
            if (files.isEmpty()) {
                gui.take(textOf(event));
            } else {
                new Batch(files).readNext();
            }
        });
    }

    static void choose() {
        Dom.element("chooser").click();
    }

    static void downloadLevel(String name, String text) {
        download(OwnLevels.fileNameFor(name), text);
    }

    void downloadProgress() {
        game.saveNow();
        try {
            // A game hears of another tab's progress only when it has some of its own to write.
            String stored = own.store().read(SaveFile.NAME, SaveFile.LIMIT);
            if (stored != null) {
                game.joinProgress(stored);
            }
        } catch (IOException | BadInput unusable) {
            messages.complain("The download has only this tab's progress. The stored save cannot be used: "
                    + unusable.getMessage());
        }
        download(SaveFile.NAME, game.progressText());
    }

    void downloadOwnLevels() {
        game.saveNow();
        List<NamedText> levels = new ArrayList<>();
        own.texts().forEach((name, text) -> levels.add(new NamedText(name, text)));
        try {
            levels.addAll(DraftFiles.keptIn(own.store()));
        } catch (IOException unreadable) {
            messages.complain("The drafts were not downloaded: " + unreadable.getMessage());
        }
        if (game.isLosingWork()) {
            messages.complain("This is only what the browser has stored. To keep later changes to a level, "
                    + "open it in the editor and choose Download this level.");
        } else if (levels.isEmpty()) {
            messages.tell("You have no levels yet. Make one in the editor, or open some files.");
        }
        int delay = 0;
        for (NamedText level : levels) {
            Window.setTimeout(() -> download(level.name(), level.text()), delay);
            delay += DOWNLOAD_MILLIS;
        }
    }

    /** Files that came together. They are read one after another, and one message tells of them all. */
    private final class Batch {
        private final Queue<File> unread;
        // Each has been read as a level, but may have a flaw.
        private final Queue<NamedText> levels = new ArrayDeque<>();
        private final List<String> news = new ArrayList<>();
        private final List<String> reasons = new ArrayList<>();
        private @Nullable NamedText first;
        private @Nullable String firstInOwn;
        private int added;

        Batch(Queue<File> files) {
            unread = files;
        }

        void readNext() {
            if (!levels.isEmpty()) {
                add(levels.remove());
            } else if (unread.isEmpty()) {
                finish();
            } else {
                open(unread.remove());
            }
        }

        private void open(File file) {
            if (FileNames.endsWith(file.getName(), FileNames.ZIP)) {
                refuse(file.getName() + ": unzip it, and open the levels that are in it");
            } else {
                // One byte past the limit is enough to refuse a file of any size.
                read(
                        file.slice(0, SaveFile.LIMIT.maxBytes() + 1),
                        bytes -> take(file.getName(), new Int8Array(bytes).copyToJavaArray()),
                        failure -> refuse(file.getName() + ": it cannot be read; if it is a folder, open its files"));
            }
        }

        private void take(String name, byte[] bytes) {
            boolean isSave = SaveFile.looksLikeOne(name, bytes);
            try {
                String text = (isSave ? SaveFile.LIMIT : LevelFile.LIMIT).read(name, new ByteArrayInputStream(bytes));
                if (isSave) {
                    join(name, text);
                } else if (DraftFiles.isOne(name)) {
                    levels.addAll(DraftFiles.levelsIn(new NamedText(name, text)));
                } else {
                    LevelFile.parseUnchecked(name, text);
                    levels.add(new NamedText(name, text));
                }
            } catch (BadInput | IOException unusable) {
                reasons.add(String.valueOf(unusable.getMessage()));
            }
            readNext();
        }

        private void join(String name, String text) {
            try {
                game.joinProgress(text);
                news.add("The progress in " + name + " has been added to yours, with its settings.");
            } catch (BadInput unusable) {
                reasons.add(name + " was not loaded: " + unusable.getMessage());
            }
        }

        private void add(NamedText level) {
            try {
                LevelFile.parse(level.name(), level.text());
            } catch (BadInput flaw) {
                offerToMend(level, String.valueOf(flaw.getMessage()));
                return;
            }
            first = first == null ? level : first;
            new Job<Runnable>(Job.Lane.SAVING, cancelled -> keep(level), () -> refuse(level.name() + " was not kept"))
                    .then(Runnable::run)
                    .startOn(workers);
        }

        private void offerToMend(NamedText level, String flaw) {
            if (gui.isEditing()) {
                gui.openFile(level.name(), level.text(), null);
                refuse(flaw + ". It is now a draft on the editor's list.");
            } else {
                refuse(flaw + ". To mend it, open it from the editor.");
            }
        }

        /** Runs in a job, and returns what is to follow it. */
        private Runnable keep(NamedText level) {
            try {
                String file = own.add(level.name(), level.text());
                return () -> {
                    firstInOwn = level.equals(first) ? file : firstInOwn;
                    added++;
                    readNext();
                };
            } catch (IOException | BadInput trouble) {
                return () -> refuse(level.name() + " was not kept: " + trouble.getMessage());
            }
        }

        private void refuse(String reason) {
            reasons.add(reason);
            readNext();
        }

        private void finish() {
            if (first != null) {
                gui.openFile(first.name(), first.text(), firstInOwn);
            }
            if (added > 0) {
                news.add((added == 1 ? "The level is" : added + " levels are") + " on the map, in the world OWN.");
            }
            news.addAll(reasons.subList(0, Math.min(reasons.size(), MOST_REASONS)));
            if (reasons.size() > MOST_REASONS) {
                news.add("There was trouble with " + (reasons.size() - MOST_REASONS) + " more.");
            }
            if (reasons.isEmpty()) {
                messages.tell(String.join("\n", news));
            } else {
                messages.complain(String.join("\n", news));
            }
        }
    }

    private static Queue<File> listOf(FileList files) {
        List<File> all = new ArrayList<>();
        for (int i = 0; i < files.getLength(); i++) {
            all.add(files.item(i));
        }
        all.sort(Comparator.comparing(file -> file.getName(), FileNames.AS_PEOPLE_COUNT));
        return new ArrayDeque<>(all);
    }

    @JSBody(params = "drop", script = "return drop.dataTransfer.files;")
    private static native FileList filesOf(Event drop);

    @JSBody(params = "drop", script = "return drop.dataTransfer.getData('text/plain');")
    private static native String textOf(Event drop);

    @JSBody(
            params = {"blob", "done", "failed"},
            script = "blob.arrayBuffer().then(done, failed);")
    private static native void read(JSObject blob, Dom.Callback<ArrayBuffer> done, Dom.Callback<JSObject> failed);

    @JSBody(
            params = {"name", "text"},
            script = "deadwater.download(name, text);")
    private static native void download(String name, String text);
}
