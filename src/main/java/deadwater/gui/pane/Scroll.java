package deadwater.gui.pane;

import deadwater.gui.draw.Box;
import org.jspecify.annotations.Nullable;

/** How far the one scrolling part of a screen has been scrolled, in the pane's units. */
public final class Scroll {
    // What is brought into view gets this much room, so that a little of its neighbour shows too.
    private static final double MARGIN = 20;
    private static final double GLIDE_MILLIS = 300;
    private static final double SLOWEST = 0.02;

    private double offset;
    private double viewHeight;
    private double contentHeight;
    private @Nullable Box followed;
    private double speed;
    private long glidedAt;

    /** Goes back to the top, for another screen. */
    public void reset() {
        offset = viewHeight = contentHeight = speed = 0;
        followed = null;
    }

    public boolean isNeeded() {
        return contentHeight > viewHeight + 0.5;
    }

    /** Scrolls down by this much, and says whether anything has moved. */
    public boolean by(double units) {
        double before = offset;
        offset = Math.max(0, Math.min(offset + units, contentHeight - viewHeight));
        return offset != before;
    }

    /** Lets it glide on after a finger has left, at this many units in a millisecond. With 0 it stops. */
    public void fling(double newSpeed, long now) {
        speed = newSpeed;
        glidedAt = now;
    }

    public boolean isGliding() {
        return Math.abs(speed) > SLOWEST;
    }

    public void glide(long now) {
        if (isGliding() && now > glidedAt) {
            double kept = Math.exp((glidedAt - now) / GLIDE_MILLIS);
            fling(by(speed * GLIDE_MILLIS * (1 - kept)) ? speed * kept : 0, now);
        }
    }

    /** Scrolls as little as will show a box, which is placed as it is now seen in a view. */
    public boolean reveal(Box box, Box view) {
        double margin = Math.max(0, Math.min(MARGIN, (view.height() - box.height()) / 2));
        return by(Math.min(box.top() - margin - view.top(), Math.max(0, box.bottom() + margin - view.bottom())));
    }

    /** Returns the offset to draw with. The cursor is brought into view only when it has moved. */
    double fit(double newViewHeight, double newContentHeight, @Nullable Box cursor) {
        viewHeight = newViewHeight;
        contentHeight = newContentHeight;
        by(0);
        if (cursor != null && !cursor.equals(followed)) {
            reveal(cursor, new Box(0, offset, 0, viewHeight));
        }
        followed = cursor;
        return Math.rint(offset);
    }
}
