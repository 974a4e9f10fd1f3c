package deadwater.commands.bringup;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.device.Button;
import java.io.InputStream;
import java.util.Locale;
import java.util.Scanner;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/** What a person can say to a question. The first seven are the buttons, in their order. */
enum Answer {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    OK,
    BACK,
    QUIT,
    SKIP,
    /** A typed word that means none of the others. */
    UNCLEAR;

    private static final int TYPE_AHEAD = 256;

    /** An arrow key arrives as an escape sequence, with no blank before the next one. */
    private static final String WORD = "\\e\\[[A-D]|[^\\s,\\e]{1,20}";

    static Answer of(Button button) {
        return values()[button.ordinal()];
    }

    static Answer of(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "up", "u", "\u001b[a" -> UP;
            case "down", "d", "\u001b[b" -> DOWN;
            case "left", "l", "\u001b[d" -> LEFT;
            case "right", "r", "\u001b[c" -> RIGHT;
            case "ok", "a", "yes", "y", "none" -> OK;
            case "back", "b", "no", "n" -> BACK;
            case "quit", "q", "menu" -> QUIT;
            case "skip", "s" -> SKIP;
            default -> UNCLEAR;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Reads typed words on a thread of its own, so that the LEDs keep moving. It needs no raw mode, so a pipe works too. */
    static BlockingQueue<Answer> listen(InputStream in) {
        BlockingQueue<Answer> typed = new ArrayBlockingQueue<>(TYPE_AHEAD);
        Thread reader = new Thread(() -> read(in, typed), "keyboard");
        reader.setDaemon(true);
        reader.start();
        return typed;
    }

    private static void read(InputStream in, BlockingQueue<Answer> typed) {
        Scanner words = new Scanner(in, UTF_8);
        try {
            for (String word = words.findWithinHorizon(WORD, 0);
                    word != null;
                    word = words.findWithinHorizon(WORD, 0)) {
                typed.put(Answer.of(word));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
