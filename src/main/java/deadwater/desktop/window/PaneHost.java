package deadwater.desktop.window;

import deadwater.desktop.art.Pen;
import deadwater.desktop.pane.Click;
import deadwater.desktop.pane.LargePane;
import deadwater.desktop.pane.Targets;
import deadwater.desktop.picture.ScreenCopy;
import java.awt.geom.Point2D;
import org.jspecify.annotations.Nullable;

/** Decides who has the large pane: the list of keys, else a guest that wants it, else the game. */
final class PaneHost {
    private LargePane largePane = new LargePane(DeskLayout.SIDE, DeskLayout.SIDE);
    private Targets targets = new Targets(null);
    private ScreenCopy screen = ScreenCopy.FIRST;
    private double seconds;
    private @Nullable GuestPane guest;
    private boolean guestIsUp;
    private boolean listingKeys;

    void host(GuestPane pane) {
        guest = pane;
        guestIsUp = pane.takes(screen.content());
    }

    void show(ScreenCopy next, double motionSeconds) {
        if (guest != null && !next.content().equals(screen.content())) {
            guestIsUp = guest.takes(next.content());
        }
        screen = next;
        seconds = motionSeconds;
    }

    ScreenCopy screen() {
        return screen;
    }

    void listKeys(boolean listing) {
        listingKeys = listing;
    }

    boolean isListingKeys() {
        return listingKeys;
    }

    /** The guest, while it has the pane. */
    @Nullable
    GuestPane guest() {
        return guestIsUp && !listingKeys ? guest : null;
    }

    void scroll(int rows) {
        largePane.scroll(rows);
    }

    /** What a click would do in the picture that was last painted. */
    @Nullable
    Click clickAt(Point2D point) {
        return targets.at(point);
    }

    void paint(Pen pen, double width, double height, @Nullable Point2D pointer) {
        if (!largePane.hasSize(width, height)) {
            largePane = new LargePane(width, height);
        }
        targets = new Targets(pointer);
        GuestPane pane = guest();
        if (listingKeys) {
            largePane.paintKeyList(pen, targets);
        } else if (pane != null) {
            pane.paint(pen, width, height, seconds);
        } else {
            largePane.paint(pen, targets, screen, seconds);
        }
    }
}
