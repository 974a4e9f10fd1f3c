package deadwater.base.device;

/** How well a panel can tell inks apart. The fewer shades it has, the more a painter must say with shape. */
public enum Shades {
    /** Every ink but {@link Ink#DARK} is lit alike. */
    ONE_BIT,
    /** An ink that {@link Ink#isDim is dim} is clearly darker than the others. */
    TWO_TONES,
    /** Each ink has a colour, and dim inks are darker too. */
    COLOUR
}
