package deadwater.game.model;

import deadwater.base.text.Language;
import deadwater.base.text.Text;
import deadwater.leds.art.Icon;

/**
 * One item of a menu.
 *
 * @param id that of a world or a stage, and otherwise empty
 * @param word about four letters, for the LEDs
 * @param englishWord the word by which a script chooses it, in any language
 * @param label a few whole words, for a list
 * @param detail a line to go under the label, such as the level that it leads to, or empty
 * @param caption a sentence
 * @param stars those earned on a stage or a day
 * @param board the text of a level to show a picture of, or empty
 */
public record MenuItem(
        Choice choice,
        String id,
        Icon icon,
        String word,
        String englishWord,
        String label,
        String detail,
        String caption,
        int stars,
        String board) {
    /** An item whose word is the same in every language, such as a number or a name. */
    public MenuItem(Choice choice, String id, Icon icon, String word, String label, String caption, int stars) {
        this(choice, id, icon, word, word, label, "", caption, stars, "");
    }

    public MenuItem(Choice choice, String id, Icon icon, Text word, String label, String caption) {
        this(choice, id, icon, word.get(), Language.ENGLISH.text(word.ordinal()), label, "", caption, 0, "");
    }

    public MenuItem named(String newWord, String newLabel) {
        return new MenuItem(choice, id, icon, newWord, englishWord, newLabel, detail, caption, stars, board);
    }

    public MenuItem captioned(String newCaption) {
        return new MenuItem(choice, id, icon, word, englishWord, label, detail, newCaption, stars, board);
    }

    public MenuItem withIcon(Icon newIcon) {
        return new MenuItem(choice, id, newIcon, word, englishWord, label, detail, caption, stars, board);
    }

    public MenuItem withDetail(String newDetail) {
        return new MenuItem(choice, id, icon, word, englishWord, label, newDetail, caption, stars, board);
    }

    public MenuItem withStars(int earned) {
        return new MenuItem(choice, id, icon, word, englishWord, label, detail, caption, earned, board);
    }

    public MenuItem withBoard(String levelText) {
        return new MenuItem(choice, id, icon, word, englishWord, label, detail, caption, stars, levelText);
    }
}
