package chalkstep.record;

/** Follows exceptions, and reports the one that nothing catches. */
final class Faults {
    Throwable latest;
    /** What the JVM would have called the latest null that passed through `Frame.touch`. */
    String nullSource;
    boolean hasOpenedWindow;
    private final CallStack stack;
    private int place;
    private Throwable overflow;
    /** Freed when memory runs out, so that there is room to say where. */
    private byte[] spare = new byte[1_000_000];

    Faults(CallStack stack) {
        this.stack = stack;
    }

    StackOverflowError overflow() {
        return (StackOverflowError) (overflow = new StackOverflowError());
    }

    /** Each `catch`, ours and the program's, passes its exception here first. */
    void meet(Throwable error) {
        if (error == latest) return;
        if (error instanceof OutOfMemoryError && spare != null) spare = null;
        if (!(error instanceof ExceptionInInitializerError) || error.getCause() != latest) place = stack.place();
        latest = error;
        if (error instanceof VirtualMachineError && stack.heap.isReading) {
            stack.heap.isReading = false;
            stack.limits.goBlind("There is no room left to follow the memory.");
        }
        Traces.tidy(error, nullSource);
    }

    /** Reports what has ended the main thread, as `java` does, and gives the fault. */
    String die(Throwable error) {
        stack.console.flush();
        meet(error);
        stack.log.dropUnwinding();
        stack.isOver = true;
        // The steps now end with the stack as it was, which the recorder's own no longer matches.
        stack.top = null;
        stack.changes.isLoose = false;
        stack.thread.getUncaughtExceptionHandler().uncaughtException(stack.thread, error);
        stack.console.flush();
        stack.isSpent |= error instanceof VirtualMachineError && error != overflow;
        return faultOf(error);
    }

    /** `ArithmeticException: / by zero`. */
    static String textOf(Throwable error) {
        if (error == null) return "an exception";
        String message = Layout.messageOf(error);
        String name = Classes.nameOf(error.getClass());
        return message == null ? name : name + ": " + Text.shortened(message, 300);
    }

    private String faultOf(Throwable error) {
        Throwable cause =
            error instanceof ExceptionInInitializerError && error.getCause() != null ? error.getCause() : error;
        if (cause instanceof StackOverflowError) {
            String how = cause == overflow ? "more than 50,000 calls are open" : "the stack has overflowed";
            return Limits.fault(
                "runaway recursion: " + how, "check that every call comes nearer to a base case", place);
        }
        if (cause instanceof OutOfMemoryError)
            return Limits.fault(
                "the program has run out of memory", "look for a collection that grows for ever", place);
        if (hasOpenedWindow = cause.getClass().getName().equals("java.awt.HeadlessException"))
            return Limits.fault("the program opens a window, and Swing is not stepped",
                "run its logic from a main that has no window", place);
        return Limits.fault(textOf(cause), "step back from here to see how it came to that", place) + lineOf(cause);
    }

    /** The JVM knows the line within a long statement. */
    private static String lineOf(Throwable error) {
        for (StackTraceElement call : error.getStackTrace())
            if (Classes.loader.isOwn(call.getClassName()))
                return ",\"madeIn\":" + Text.quoted(String.valueOf(call.getFileName())) + ",\"madeAt\":"
                    + call.getLineNumber();
        return "";
    }
}
