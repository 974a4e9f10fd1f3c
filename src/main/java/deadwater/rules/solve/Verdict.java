package deadwater.rules.solve;

/** Whether a position can be won. */
public enum Verdict {
    YES,
    NO,
    /** The search reached its limit first. */
    UNKNOWN
}
