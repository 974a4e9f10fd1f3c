package deadwater.commands.doctor;

import java.util.Locale;

/**
 * The result of one check.
 *
 * @param detail what was found, and how to fix it unless all is well
 */
public record Finding(Severity verdict, String detail) {
    /** From best to worst. The game still plays after a warning. */
    public enum Severity {
        OK,
        SKIPPED,
        WARNING,
        FAILED
    }

    public static Finding ok(String detail) {
        return new Finding(Severity.OK, detail);
    }

    public static Finding failed(String causeAndFix) {
        return new Finding(Severity.FAILED, causeAndFix);
    }

    static Finding skipped(String reason) {
        return new Finding(Severity.SKIPPED, reason);
    }

    public static Finding warning(String causeAndFix) {
        return new Finding(Severity.WARNING, causeAndFix);
    }

    public boolean isFailure() {
        return verdict == Severity.FAILED;
    }

    @Override
    public String toString() {
        return verdict.name().toLowerCase(Locale.ROOT) + " - " + detail;
    }
}
