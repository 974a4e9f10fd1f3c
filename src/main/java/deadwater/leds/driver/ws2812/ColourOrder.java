package deadwater.leds.driver.ws2812;

/** The order in which an LED takes its three colours from the wire. A WS2812B's is GRB, and look-alikes have others. */
enum ColourOrder {
    GRB,
    RGB,
    RBG,
    GBR,
    BRG,
    BGR;

    /** The channels, in the order that they have in a colour. */
    static final String CHANNELS = "RGB";

    /** How many bytes come before this channel's on the wire. */
    int place(int channel) {
        return name().indexOf(CHANNELS.charAt(channel));
    }

    /** From 0xRRGGBB to the 24 bits for the wire. */
    int toWire(int colour) {
        int wire = 0;
        for (int channel = 0; channel < CHANNELS.length(); channel++) {
            wire |= (colour >> shift(channel) & InkColours.FULL) << shift(place(channel));
        }
        return wire;
    }

    int fromWire(int wire) {
        int colour = 0;
        for (int channel = 0; channel < CHANNELS.length(); channel++) {
            colour |= (wire >> shift(place(channel)) & InkColours.FULL) << shift(channel);
        }
        return colour;
    }

    private static int shift(int bytesBefore) {
        return (CHANNELS.length() - 1 - bytesBefore) * Byte.SIZE;
    }
}
