package deadwater.hosts.desktop.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.gui.keys.KeyAction;
import deadwater.gui.keys.Keystroke;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.NonBlockingReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyReaderTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "wdsa",
                "8624",
                "цвыф",
                "ЦВЫФ",
                "ςδσα",
                "WDSA",
                "\033[A\033[C\033[B\033[D",
                "\033OA\033OC\033OB\033OD",
                "\033[1;2Ad\033[1;5Ba"
            })
    void everySpellingOfThePad(String typed) throws IOException {
        assertThat(keys(typed)).containsExactly(KeyAction.UP, KeyAction.RIGHT, KeyAction.DOWN, KeyAction.LEFT);
    }

    @Test
    void otherKeysMakeNoMoves() throws IOException {
        assertThat(keys("\033[18~\033[3~\033[H\033[Z\033[200~é;")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hp.r",
                "рз.к",
                "\033OQ\033OR\033OS\033[15~",
                "\033[12~\033[13~\033[14~\033[15~",
                "\033[[B\033[[C\033[[D\033[[E"
            })
    void everySpellingOfTheOtherActions(String typed) throws IOException {
        assertThat(keys(typed)).containsExactly(KeyAction.HINT, KeyAction.PEEK, KeyAction.PLAN_WAIT, KeyAction.RESTART);
    }

    @Test
    void f6AndItsLetterOpenTheLab() throws IOException {
        assertThat(keys("\033[17~lдλ")).hasSize(4).containsOnly(KeyAction.LAB);
    }

    @Test
    void theGenresKeysUndo() throws IOException {
        assertThat(keys("zZu\b\177xя0")).hasSize(8).containsOnly(KeyAction.B);
    }

    @Test
    void escapeAloneIsTheMenu() throws IOException {
        assertThat(keys("\033\033[A\033")).containsExactly(KeyAction.MENU, KeyAction.UP, KeyAction.MENU);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\003", "\004", "\034", "\033[\003", "\033[1;\003", "\033[[\003"})
    void anInterruptEndsTheInputEvenInsideAnEscapeSequence(String interrupt) throws IOException {
        assertThat(keys(" " + interrupt + "x")).containsExactly(KeyAction.A);
    }

    private static List<KeyAction> keys(String typed) throws IOException {
        KeyReader reader = new KeyReader(
                new NonBlockingReader() {
                    private int next;

                    @Override
                    protected int read(long timeout, boolean isPeek) {
                        return next == typed.length() ? EOF : typed.charAt(isPeek ? next : next++);
                    }

                    @Override
                    public int readBuffered(char[] into, int offset, int length, long timeout) {
                        throw new UnsupportedOperationException();
                    }
                },
                () -> {},
                () -> {});
        List<KeyAction> keys = new ArrayList<>();
        for (Keystroke key = reader.next(); key != null; key = reader.next()) {
            keys.add(key.action());
        }
        return keys;
    }
}
