package chalkstep.record;

import chalkstep.plan.Use;

/**
 * One call, as rewritten code sees it. This class records nothing, and stands for the calls that are
 * not stepped, such as another thread's. `Call` does the work.
 */
public class Frame {
    static final Frame IDLE = new Frame();

    /** Before a statement. It is always true, so that it can stand in a condition. */
    public boolean at(int place) {
        return true;
    }

    /** Before the first step of a loop. */
    public void loop(int variable, int head) {}

    public int set(int variable, Object value) {
        return Use.NONE;
    }

    /** As `set`, for a declarator of our own between two of the program's. */
    public final <Nothing> Nothing declare(int variable, Object value) {
        set(variable, value);
        return null;
    }

    /** As `set`, for what a pattern binds. It is always true. */
    public final boolean bind(int variable, Object value) {
        set(variable, value);
        return true;
    }

    /** After a store to a static field of a class. */
    public int stored(String type) {
        return Use.NONE;
    }

    /** After a store to a field of an enclosing object. */
    public int storedIn(Object holder) {
        return stored("");
    }

    /** Before an object is changed. `source` is what Java would call the expression, were it null. */
    public <Target> Target touch(Target object, int effect, boolean hasKey, String source) {
        return object;
    }

    /**
     * After the arguments of `new`, which tells of a constructor before its parents and its fields'
     * initialisers run.
     */
    public int create(int routine) {
        return Use.NONE;
    }

    /** The same, for `this(…)` and `super(…)`. */
    public int chain(int routine) {
        return Use.NONE;
    }

    /** As `create`, before a `new` with no arguments. It is always false. */
    public boolean begin(int routine) {
        return false;
    }

    /** Lets `begin` stand before a `new`, within an expression. */
    public final <Made> Made made(boolean begun, Made object) {
        return object;
    }

    public void caught(Throwable error) {}

    public void threw(Throwable error) {}

    public void leave() {}

    /** A value passes through, with its type. */
    public <Value> Value seeObject(Value value, int use) {
        return value;
    }

    public final boolean see(boolean value, int use) {
        return use == Use.NONE ? value : seeObject(value, use);
    }

    public final byte see(byte value, int use) {
        return use == Use.NONE ? value : seeObject(value, use);
    }

    public final short see(short value, int use) {
        return use == Use.NONE ? value : seeObject(value, use);
    }

    public final char see(char value, int use) {
        return use == Use.NONE ? value : seeObject(value, use);
    }

    public final int see(int value, int use) {
        return use == Use.NONE ? value : seeObject(value, use);
    }

    public final long see(long value, int use) {
        return use == Use.NONE ? value : seeObject(value, use);
    }

    public final float see(float value, int use) {
        return use == Use.NONE ? value : seeObject(value, use);
    }

    public final double see(double value, int use) {
        return use == Use.NONE ? value : seeObject(value, use);
    }
}
