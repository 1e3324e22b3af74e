package chalkstep.record;

import java.util.Arrays;

/** Makes an exception read as it would with no recorder. */
final class Traces {
    /** How the JVM names a null that has passed through `Frame.touch`. */
    private static final String THROUGH_PROBE = " because the return value of \"chalkstep.record.Frame.touch(";
    private static final String LOADER = "chalkstep.record.Loader @";

    private Traces() {}

    /** `nullSource` is what the JVM would have called the latest null that passed through a probe. */
    static void tidy(Throwable error, String nullSource) {
        error.setStackTrace(programsOwn(error.getStackTrace()));
        // The program's own `getCause` and `getMessage` must not be run.
        Throwable cause = Layout.causeOf(error);
        if (cause != null && isUntidy(cause)) tidy(cause, nullSource);
        for (Throwable other : error.getSuppressed()) if (isUntidy(other)) tidy(other, nullSource);
        String message = Layout.messageOf(error);
        if (message == null || !message.contains("chalkstep.record.")) return;
        int because = message.indexOf(" because ");
        if (message.contains(LOADER)) message = message.replaceAll(LOADER + "\\p{XDigit}+", "'app'");
        else if (because >= 0) {
            boolean isNamed = message.contains(THROUGH_PROBE) && nullSource != null && !nullSource.isEmpty();
            message = message.substring(0, because) + (isNamed ? " because " + nullSource + " is null" : "");
        }
        Layout.setMessage(error, message);
    }

    private static boolean isUntidy(Throwable error) {
        StackTraceElement[] calls = error.getStackTrace();
        return programsOwn(calls).length < calls.length;
    }

    /** Without the probes, and without all that stands below `main`. */
    static StackTraceElement[] programsOwn(StackTraceElement[] calls) {
        StackTraceElement[] kept = new StackTraceElement[calls.length];
        int count = 0;
        for (int index = 0; index < calls.length; index++) {
            String name = calls[index].getClassName();
            if (!name.startsWith("chalkstep.")) kept[count++] = calls[index];
            else {
                // What the recorder called, as far as the program's own code, is the recorder's too.
                while (count > 0 && kept[count - 1].getModuleName() != null) count--;
                if (name.equals("chalkstep.record.Launch")) break;
            }
        }
        return Arrays.copyOf(kept, count);
    }
}
