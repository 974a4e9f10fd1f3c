package deadwater.hosts.desktop.terminal;

import deadwater.Panels;
import deadwater.gui.picture.ScreenCopy;
import java.util.List;
import org.jline.utils.AttributedString;

/** What a large terminal shows for a screen, for the tests of other packages. */
public final class TerminalLines {
    private TerminalLines() {}

    public static List<String> of(ScreenCopy screen) {
        return new TerminalLayout(Panels.emulated().light(), screen, List.of(), 200, 60)
                .lines().stream().map(AttributedString::toString).toList();
    }
}
