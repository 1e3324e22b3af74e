package chalkstep.record;

import chalkstep.plan.Routine;
import java.util.StringJoiner;

/** What an assignment's start tells its moves with. */
public final class Board {
    /** Hears of what the student's code does. */
    public interface Watcher {
        void entered(Routine routine, Object self, Object[] parameters);

        /** Before each line, and as a call ends. */
        void look();
    }

    private Board() {}

    public static void watch(Watcher watcher) {
        Probe.stack.watcher = watcher;
    }

    /** A move, which shows that the program is getting somewhere. */
    public static void use(String name, Object... values) {
        Probe.stack.limits.noteProgress();
        tell(name, values);
    }

    /** A question, which is a step only while calls are. */
    public static void ask(String name, Object answer) {
        if (Probe.stack.log.steps < Probe.stack.settings.calls) tell(name, answer);
    }

    /** After a change that no probe has seen. */
    public static void noteChanges() {
        Probe.stack.changes.isSweepDue = true;
    }

    public static void note(String text) {
        Probe.stack.tell("note", text, "");
    }

    /** It does not return. */
    public static void stop(String problem, String mend) {
        Probe.stack.console.flush();
        Probe.stack.limits.stop(problem, mend, Probe.stack.place());
    }

    private static void tell(String name, Object... values) {
        StringJoiner json = new StringJoiner(",", ",[", "]");
        for (Object value : values) json.add(
            value instanceof Integer ? value.toString() : Text.quoted(Plain.is(value) ? String.valueOf(value) : "?"));
        Probe.stack.console.flush();
        Probe.stack.tell("lab", name, json.toString());
    }
}
