package deadwater.web;

import deadwater.web.work.SearchWorker;

/** Where the module starts. The page and its search worker each run a copy. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        if (args.length > 0) {
            SearchWorker.serve();
        } else {
            new Page().start();
        }
    }
}
