package deadwater.game.model;

import deadwater.leds.art.Icon;

/**
 * One item of a menu.
 *
 * @param id that of a world or a stage, and otherwise empty
 * @param word about four letters, for the LEDs
 * @param label a few whole words, for a list
 * @param caption a sentence
 * @param stars those earned on a stage
 * @param board the text of a level to show a picture of, or empty
 */
public record MenuItem(
        Choice choice, String id, Icon icon, String word, String label, String caption, int stars, String board) {
    public MenuItem(Choice choice, String id, Icon icon, String word, String label, String caption, int stars) {
        this(choice, id, icon, word, label, caption, stars, "");
    }

    public MenuItem named(String newWord, String newLabel) {
        return new MenuItem(choice, id, icon, newWord, newLabel, caption, stars, board);
    }

    public MenuItem captioned(String newCaption) {
        return new MenuItem(choice, id, icon, word, label, newCaption, stars, board);
    }

    public MenuItem withIcon(Icon newIcon) {
        return new MenuItem(choice, id, newIcon, word, label, caption, stars, board);
    }
}
