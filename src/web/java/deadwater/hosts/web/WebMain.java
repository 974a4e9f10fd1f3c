package deadwater.hosts.web;

import deadwater.hosts.web.work.SearchWorker;

/** Where the module starts. The page and its search worker each run a copy. */
public final class WebMain {
    private WebMain() {}

    public static void main(String[] args) {
        if (args.length > 0) {
            SearchWorker.serve();
        } else {
            new Page().start();
        }
    }
}
