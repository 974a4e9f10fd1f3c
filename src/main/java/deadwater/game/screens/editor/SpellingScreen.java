package deadwater.game.screens.editor;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.base.device.Sound;
import deadwater.base.text.Text;
import deadwater.game.editor.Editor;
import deadwater.game.editor.LevelLabel;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.leds.art.Bitmap;
import deadwater.leds.art.Font;
import deadwater.rules.Move;
import java.util.ArrayList;
import java.util.List;

/** Dials a name a letter at a time, as on an arcade machine. */
final class SpellingScreen extends EditorScreen {
    private static final String WHEEL = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    private static final String BLANK = " ";
    private static final int LARGE_PANEL = 64;
    private static final int LETTER_PITCH = 6;
    private static final Bitmap ABOVE = Bitmap.of(".#. #.#");
    private static final Bitmap BELOW = Bitmap.of("#.# .#.");
    // Stands for a letter that the font lacks, which can still be kept, rubbed out or dialled over.
    private static final Bitmap BLOCK = Bitmap.of("### ### ###");
    private static final List<Prompt> PROMPTS = List.of(
            new Prompt(Input.PAD, Text.PROMPT_DIAL),
            new Prompt(Input.A, Text.EDITOR_PROMPT_NEXT_LETTER),
            new Prompt(Input.B, Text.EDITOR_PROMPT_RUB_OUT),
            new Prompt(Input.MENU, Text.EDITOR_PROMPT_DONE));

    private final LevelLabel label;
    // There is always a letter under the cursor, though it may be a blank.
    private final List<String> letters = new ArrayList<>();
    private int cursor;
    private String caption = "";

    SpellingScreen(EditorScreens screens, LevelLabel label) {
        super(screens);
        this.label = label;
    }

    @Override
    public void enter(long now) {
        letters.clear();
        label.of(screens.editor().draft())
                .codePoints()
                .limit(Editor.MAX_LETTERS)
                .forEach(letter -> letters.add(String.valueOf(Character.toChars(letter))));
        moveTo(letters.size());
        describe();
    }

    @Override
    public Destination update(Presses presses, long now) {
        Move move = presses.pressedOrRepeatedDirection();
        boolean pastTheEnd = cursor == letters.size() - 1 && letters.get(cursor).equals(BLANK);
        boolean nothingLeft = pastTheEnd && cursor == 0;
        if (presses.justPressed(Button.MENU)
                || (presses.justPressed(Button.A) && (pastTheEnd || cursor == Editor.MAX_LETTERS - 1))
                || (presses.justPressed(Button.B) && nothingLeft)) {
            return screens.board();
        }
        if (presses.pressedOrRepeated(Button.B) && !nothingLeft) {
            letters.remove(pastTheEnd ? cursor - 1 : cursor);
            moveTo(pastTheEnd ? cursor - 1 : cursor);
            write(Sound.UNDO);
        } else if (move != null && move.rowStep() != 0) {
            int place = Math.max(
                    0, WHEEL.indexOf(Character.toUpperCase(letters.get(cursor).codePointAt(0))));
            letters.set(cursor, String.valueOf(WHEEL.charAt(Math.floorMod(place - move.rowStep(), WHEEL.length()))));
            write(Sound.STEP);
        } else if (move != null || presses.justPressed(Button.A)) {
            moveTo(cursor + (move == null ? 1 : move.columnStep()));
            play(Sound.STEP);
        }
        return Go.NOWHERE;
    }

    private void moveTo(int place) {
        cursor = Math.max(0, Math.min(place, Editor.MAX_LETTERS - 1));
        if (cursor == letters.size()) {
            letters.add(BLANK);
        }
    }

    private void write(Sound sound) {
        screens.editor().write(label, String.join("", letters));
        describe();
        play(sound);
    }

    private void describe() {
        caption = Text.EDITOR_SPELLING
                .with(label.title(), String.join("", letters))
                .strip();
    }

    /** The letter being dialled is in the middle, with an arrowhead under it and, where there is room, one over it. */
    @Override
    public void draw(Canvas canvas, long now, int beat) {
        boolean large = Math.min(canvas.width(), canvas.height()) >= LARGE_PANEL;
        Font font = large ? Font.LARGE : Font.SMALL;
        int scale = large ? 2 : 1;
        int height = font.height() * scale;
        int arrowRoom = (ABOVE.height() + 1) * scale;
        int top = canvas.height() > height + 2 * arrowRoom ? (canvas.height() - height) / 2 : 0;
        for (int i = 0; i < letters.size(); i++) {
            String letter = letters.get(i);
            int shift = (i - cursor) * LETTER_PITCH * scale;
            if (letter.equals(BLANK) || Font.canWrite(letter)) {
                font.draw(canvas, letter, centred(canvas, font.width(letter) * scale) + shift, top, scale, Ink.TEXT);
            } else {
                int left = centred(canvas, BLOCK.width() * scale) + shift;
                BLOCK.draw(canvas, left, top + height - BLOCK.height() * scale, scale, Ink.TEXT);
            }
        }
        int arrowLeft = centred(canvas, ABOVE.width() * scale);
        ABOVE.draw(canvas, arrowLeft, top - arrowRoom, scale, Ink.MARK);
        BELOW.draw(canvas, arrowLeft, top + height + scale, scale, Ink.MARK);
    }

    private static int centred(Canvas canvas, int width) {
        return (canvas.width() - width + 1) / 2;
    }

    @Override
    public String caption() {
        return caption;
    }

    @Override
    public List<Prompt> prompts() {
        return PROMPTS;
    }
}
