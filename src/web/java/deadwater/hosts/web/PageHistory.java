package deadwater.hosts.web;

import deadwater.base.BadInput;
import deadwater.game.model.Bookmark;
import deadwater.game.model.Bookmark.BookmarkKind;
import deadwater.game.model.OnShow;
import deadwater.rules.link.Link;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;

/**
 * Keeps the address at what is on show. Each entry of the tab's history also holds the game's bookmark, which knows what
 * no link says, such as the draft that is open. Back, forward and reload follow that, and a new entry follows its link.
 */
final class PageHistory {
    // A draft changes its bookmark when it is first stored, but is still the same place.
    private static final Set<BookmarkKind> IN_EDITOR =
            EnumSet.of(BookmarkKind.EDITOR, BookmarkKind.EDITOR_LIST, BookmarkKind.EDITOR_TRIAL);

    private static final String END = "\0";

    private final Address address;
    private final Messages messages;
    private @Nullable Bookmark recorded;
    private String fragment = "";
    // Until the player acts, the game is only on its way to where the entry leads.
    private boolean playerHasActed;

    PageHistory(Address address, Messages messages) {
        this.address = address;
        this.messages = messages;
    }

    /** @param goTo must have reached the game by the time that it returns */
    void listen(Consumer<Bookmark> goTo) {
        for (String act : List.of("keydown", "pointerdown", "click", "paste", "drop", "change")) {
            Window.current().addEventListener(act, (Event event) -> playerHasActed = true, true);
        }
        // A page that the browser has kept alive goes on by itself.
        Window.current().addEventListener("pageshow", (Event event) -> takeLeft());
        Window.current().addEventListener("popstate", (Event event) -> {
            Dom.closeDialog();
            messages.clear();
            playerHasActed = false;
            recorded = null;
            destination().ifPresent(goTo);
        });
    }

    /** Where the present entry leads, if anywhere. If its link cannot be played, the page says why. */
    Optional<Bookmark> destination() {
        String state = state();
        String left = takeLeft();
        state = left.startsWith(state + END) ? left.substring(state.length() + END.length()) : state;
        try {
            for (BookmarkKind kind : BookmarkKind.values()) {
                String[] parts = state.split(":", 3);
                if (parts.length == 3 && parts[0].equals(kind.name())) {
                    return Optional.of(new Bookmark(kind, parts[2], parts[1]));
                }
            }
            return Link.in(Window.current().getLocation().getHash()).map(Bookmark::of);
        } catch (BadInput broken) {
            messages.complain(String.valueOf(broken.getMessage()));
            return Optional.empty();
        }
    }

    /** Whether the visitor has come to an entry that does not yet say what is on show. */
    boolean isBehind() {
        return recorded == null;
    }

    /** Notes where the player is. A new place gets a new entry, except in a frame, where Back is the outer page's. */
    void record(Bookmark mark, @Nullable OnShow level) {
        boolean isSame = mark.equals(recorded);
        // A round and a pack's level are linked by what they are, which only their board can tell.
        boolean needsBoard = level instanceof OnShow.Played
                && (mark.kind() == BookmarkKind.ENDLESS
                        || (mark.kind() == BookmarkKind.STAGE && (!isSame || fragment.isEmpty())));
        if (isSame && !needsBoard) {
            return;
        }
        String next = fragmentOf(mark, needsBoard ? level : null);
        if (!isSame || !next.equals(fragment)) {
            boolean isNewPlace = recorded != null && !isSamePlace(mark, recorded);
            write(isNewPlace && playerHasActed && !Dom.isFramed(), stateOf(mark), address + next);
            recorded = mark;
            fragment = next;
        }
    }

    /** Keeps a whole bookmark for this tab's reload. A browser limits how often the entry itself may be written. */
    void leave(Bookmark whole) {
        keepLeft(state() + END + stateOf(whole));
    }

    private static String stateOf(Bookmark mark) {
        return mark.kind().name() + ":" + mark.moves() + ":" + mark.name();
    }

    private static boolean isSamePlace(Bookmark one, Bookmark other) {
        return one.kind() == other.kind()
                && (IN_EDITOR.contains(one.kind()) || one.name().equals(other.name()));
    }

    /** Loads the page again at another address, with the same on show and no new entry. */
    void reloadAt(Address other) {
        if (write(false, state(), other + fragment)) {
            Window.current().getLocation().reload();
        } else {
            Window.current().getLocation().replace(other + fragment);
        }
    }

    private static String fragmentOf(Bookmark mark, @Nullable OnShow level) {
        try {
            return mark.link()
                    .or(() -> Optional.ofNullable(level).map(OnShow::link))
                    .map(Link::fragment)
                    .orElse("");
        } catch (BadInput tooLarge) {
            return "";
        }
    }

    @JSBody(script = "return typeof history.state === 'string' ? history.state : '';")
    private static native String state();

    @JSBody(params = "text", script = "try { sessionStorage.setItem('deadwater-left', text); } catch (refused) {}")
    private static native void keepLeft(String text);

    @JSBody(script = """
            try {
              var text = sessionStorage.getItem('deadwater-left');
              sessionStorage.removeItem('deadwater-left');
              return text || '';
            } catch (refused) {
              return '';
            }""")
    private static native String takeLeft();

    /** A sandbox may refuse it, and so may a browser that has been asked too often. */
    @JSBody(
            params = {"push", "state", "address"},
            script = """
            try {
              history[push ? 'pushState' : 'replaceState'](state, '', address);
              return true;
            } catch (refused) {
              return false;
            }""")
    private static native boolean write(boolean push, String state, String address);
}
