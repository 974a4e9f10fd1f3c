package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.jobs.Log;
import deadwater.base.store.Store;
import java.io.IOException;
import java.util.List;

/** Renames damaged drafts, so that they are neither listed nor overwritten. */
record SetAsideDrafts(List<String> names, Log log) implements FileCommand<Boolean> {
    @Override
    public Boolean run(Store store) throws IOException {
        DraftFolder drafts = new DraftFolder(store);
        store.locked(() -> {
            for (String name : names) {
                try {
                    // Another editor may have replaced it since it was listed.
                    drafts.read(name);
                } catch (BadInput | IllegalArgumentException damage) {
                    drafts.setAside(name, damage, log);
                }
            }
        });
        return true;
    }
}
