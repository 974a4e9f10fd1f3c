package deadwater.hosts.web;

import deadwater.base.config.ConfigKey;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;

/**
 * The page's address, without its fragment.
 *
 * @param page all that comes before the query
 * @param query from the {@code ?} on, or empty
 */
record Address(String page, String query) {
    static Address current() {
        return new Address(
                Window.current().getLocation().getFullURL().split("[?#]", 2)[0],
                Window.current().getLocation().getSearch());
    }

    @Nullable
    String parameter(String name) {
        return Query.parameter(query, name);
    }

    /** The part of the query that chooses the panel, without a {@code ?}. */
    String panel() {
        return Query.filter(query, panelKeys(), true);
    }

    Address withPanel(String panel) {
        return withQuery(Query.filter(query, panelKeys(), false), panel);
    }

    /** Without whatever has tracked the visit, and without this player's own settings but for the panel. */
    Address forSharing() {
        return withQuery(panel(), "");
    }

    boolean isOnASite() {
        return page.startsWith("http");
    }

    @Override
    public String toString() {
        return page + query;
    }

    private Address withQuery(String first, String second) {
        String both = first.isEmpty() || second.isEmpty() ? first + second : first + "&" + second;
        return new Address(page, both.isEmpty() ? "" : "?" + both);
    }

    private static String panelKeys() {
        return PageConfig.PANEL_KEYS.stream().map(ConfigKey::name).collect(Collectors.joining(" "));
    }

    private static final class Query {
        @JSBody(
                params = {"query", "name"},
                script = "return new URLSearchParams(query).get(name);")
        static native @Nullable String parameter(String query, String name);

        @JSBody(
                params = {"query", "names", "keep"},
                script = """
            return new URLSearchParams(Array.from(new URLSearchParams(query)).filter(function (pair) {
              return names.split(' ').includes(pair[0]) === !!keep;
            })).toString();""")
        static native String filter(String query, String names, boolean keep);
    }
}
