package chalkstep.plan;

/** What the recorder is to do with a value that passes through `Frame.see`. From 0 on, a use is a variable to set. */
public final class Use {
    /** The argument after the value has done all that there was to do. */
    public static final int NONE = -1;
    public static final int RESULT = -2;
    /** An argument of the constructor that is about to be announced. */
    public static final int ARGUMENT = -3;
    /** The key of the latest effect that waits for one. */
    public static final int KEY = -4;

    private Use() {}
}
