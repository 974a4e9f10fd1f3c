package deadwater.editor;

/** A step in the editor's history. Opening another level is a step like any other, so undo comes back from it. */
record Revision(Draft draft, Document document) {
    /** A level that has no file yet, and that is no loss until it is changed. */
    static Revision unfiled(Draft draft) {
        return new Revision(draft, new Document(null, draft));
    }

    /** One that no later save changes, for a job. */
    Revision copy() {
        return new Revision(draft, new Document(document.home(), hasUnsavedWork() ? null : draft));
    }

    Revision with(Draft changed) {
        return new Revision(changed, document);
    }

    boolean hasUnsavedWork() {
        return !document.isSafe(draft);
    }
}
