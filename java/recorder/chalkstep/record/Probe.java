package chalkstep.record;

import chalkstep.plan.Routine;

/** Where rewritten code gets its frames. */
public final class Probe {
    static CallStack stack;

    private Probe() {}

    public static Frame enter(int routine, Object self, Object[] parameters) {
        return isStepped() ? stack.enter(routineOf(routine), self, parameters) : Frame.IDLE;
    }

    /** For the arguments of `this(…)` and `super(…)`. */
    public static Frame early(int routine) {
        return isStepped() ? stack.constructors.early(routineOf(routine)) : Frame.IDLE;
    }

    /** For an initialiser, static where `self` is null. */
    public static Frame initialiser(int routine, Object self) {
        return isStepped() ? stack.constructors.initialiser(routineOf(routine), self) : Frame.IDLE;
    }

    /** Within the expression that gives a field its value. */
    public static Frame top() {
        return isStepped() && stack.top != null ? stack.top : Frame.IDLE;
    }

    /** For the arguments of an enum's constant, which come before any of its initialisers. */
    public static Frame idle() {
        return Frame.IDLE;
    }

    /** Before the program prints a stack trace, which may never have been thrown. */
    public static <Value> Value tidied(Value value) {
        if (value instanceof Throwable) Traces.tidy((Throwable) value, null);
        return value;
    }

    public static StackTraceElement[] tidiedCalls(StackTraceElement[] calls) {
        return Traces.programsOwn(calls);
    }

    /** After a class's last initialiser. It has a value so that it can stand where only a field can. */
    public static boolean initialised(int routine, Object self) {
        Call call = isStepped() ? stack.constructors.initialiser(routineOf(routine), self) : null;
        if (call != null && call.routine.number == routine) call.leave();
        return true;
    }

    private static Routine routineOf(int number) {
        return stack.plan.routines.get(number);
    }

    private static boolean isStepped() {
        if (Thread.currentThread() != stack.thread) {
            stack.isSpent = true;
            stack.limits.goBlind("Another thread runs the program's code. Threads are not stepped, so from here"
                + " on the memory is not drawn.");
            return false;
        }
        if (stack.heap.isReading) throw new Heap.Refusal();
        return !stack.isOver;
    }
}
