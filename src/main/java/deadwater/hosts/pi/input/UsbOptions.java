package deadwater.hosts.pi.input;

import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.base.device.Button;
import deadwater.hosts.pads.ControlMap;
import deadwater.hosts.pads.LearntPad;
import deadwater.hosts.pi.kernel.InputDevice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How USB pads and keyboards are used, and the config keys that say so. */
public record UsbOptions(KeyboardOwner keyboard, @Nullable LearntPad pad) {
    public static final ConfigKey PAD = LearntPad.KEY;
    public static final ConfigKey KEYBOARD =
            ConfigKey.of("keyboard", "shared", "OWNER", "Whose a USB keyboard is: shared, game or console.");

    public static final List<ConfigKey> KEYS = List.of(PAD, KEYBOARD);

    /** The maker of the I-PAC encoders, which claim to have every key. */
    private static final String ULTIMARC = "d209:";

    public UsbOptions withKeyboardFor(KeyboardOwner owner) {
        return new UsbOptions(owner, pad);
    }

    /** Whether the game listens to it. A mouse, the power button and the HDMI socket are among those that it leaves alone. */
    public boolean takes(InputDevice device) {
        if (device.isTvRemote() && !hasLearnt(device)) {
            return false;
        }
        return InputCodes.isPad(device) || mapOf(device).usesAnyOf(device.keys());
    }

    /** Whether its presses can reach the game. */
    public boolean isPlayedWith(InputDevice device) {
        return takes(device) && ownerOf(device) != KeyboardOwner.CONSOLE;
    }

    public boolean hasLearnt(InputDevice device) {
        return pad != null && pad.id().equals(device.id());
    }

    /** Whether the panel may ask for its buttons. What the owner wrote in the config is left as it is. */
    public boolean canBeTaught(InputDevice device) {
        return InputCodes.isPad(device) && !hasLearnt(device);
    }

    /** The buttons that the game can only guess at, until it has been taught them. */
    public List<Button> unnamedOn(InputDevice device) {
        return canBeTaught(device) ? InputCodes.unnamedOn(device) : List.of();
    }

    ControlMap mapOf(InputDevice device) {
        if (pad != null && hasLearnt(device)) {
            return ControlMap.of(pad);
        }
        return InputCodes.isPad(device) ? InputCodes.padMap(device.id()) : InputCodes.keyboardMap();
    }

    /**
     * Whether its directions are keys under several fingers. An arcade encoder that poses as a keyboard has a stick
     * behind them. It is recognised by its maker, by having no letter keys, or by having been learnt.
     */
    boolean isTypedOn(InputDevice device) {
        boolean hasLetters = device.keys().nextClearBit(InputCodes.KEY_Q) > InputCodes.KEY_P;
        return hasLetters
                && !InputCodes.isPad(device)
                && !hasLearnt(device)
                && !device.id().startsWith(ULTIMARC);
    }

    /** A keyboard whose keys were learnt is an arcade encoder, on which nobody types. */
    KeyboardOwner ownerOf(InputDevice device) {
        boolean isEncoder = hasLearnt(device) && keyboard == KeyboardOwner.SHARED;
        return InputCodes.isPad(device) || isEncoder ? KeyboardOwner.GAME : keyboard;
    }

    /** A kiosk never shares its keyboard, which would give visitors the login prompt. */
    public static UsbOptions read(ConfigValues values, boolean kiosk) {
        ConfigValue pad = values.get(PAD);
        KeyboardOwner keyboard = values.get(KEYBOARD).oneOf(KeyboardOwner.values());
        return new UsbOptions(
                kiosk && keyboard == KeyboardOwner.SHARED ? KeyboardOwner.GAME : keyboard,
                pad.isStandard() ? null : LearntPad.read(pad));
    }

    /** Whose a USB keyboard is. Left alone, it would also type every move into the console's login prompt. */
    public enum KeyboardOwner {
        /** An arrow key takes it for the game, and typing gives it back. */
        SHARED,
        GAME,
        CONSOLE
    }
}
