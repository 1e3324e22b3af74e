package chalkstep.plan;

/** Where a step stands, and what holds while its statement runs. */
public final class Place {
    /** The statement returns from its routine. */
    public static final int RETURNS = 1;
    /** It may change the fields of `this`, or of an object that encloses it. */
    public static final int CHANGES_SELF = 2;
    /** It may change anything, through code that has no probes. */
    public static final int CHANGES_ANYTHING = 4;
    /** It leaves behind something that may change anything at any later time. */
    public static final int LETS_LOOSE = 8;
    public static final int REFLECTS = 16;

    public int number;
    public int file;
    public int line;
    public int column;
    /** How many of the frame's slots are in scope. */
    public int slots;
    /** How many switch expressions it is in. The statement around one goes on while those inside it end. */
    public int level;
    public int flags;

    public boolean is(int flag) {
        return (flags & flag) != 0;
    }
}
