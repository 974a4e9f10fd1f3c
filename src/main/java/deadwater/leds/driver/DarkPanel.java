package deadwater.leds.driver;

/** Ends a survey, because the person says that they see nothing. */
public final class DarkPanel extends RuntimeException {
    private static final long serialVersionUID = 1;

    public DarkPanel(String whatToCheck) {
        super("The panel shows nothing. " + whatToCheck);
    }
}
