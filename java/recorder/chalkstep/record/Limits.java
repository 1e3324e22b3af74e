package chalkstep.record;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;

/** Ends a program that passes a limit, with the steps so far. */
final class Limits {
    /** Some seconds of comparing. Only a program that keeps having everything read again comes near it. */
    private static final long MOST_WORK = 1_500_000_000L;
    private static final String ENDLESS = "if this loop should have ended, check that its condition can become false";

    final CountDownLatch ended = new CountDownLatch(1);
    volatile long statements;
    /** Whether lines are still steps, though the memory may no longer be followed. */
    boolean hasLines = true;
    private final CallStack stack;
    private final Settings settings;
    /** The count of statements when the program last showed that it is getting somewhere. */
    private long busySince;
    private boolean hasCalls = true;
    private long seconds;
    private long stillSeconds;
    /** The count of statements a second ago. */
    private long seen = -1;

    Limits(CallStack stack) {
        this.stack = stack;
        settings = stack.settings;
    }

    void countStatement() {
        if (++statements - busySince > settings.statements)
            stopEndless("this looks like an endless loop", "check that its condition can become false");
    }

    void noteProgress() {
        busySince = statements;
    }

    /** Before each step. */
    void check() {
        int steps = stack.log.steps;
        if (steps >= settings.steps - 1) stopAtLimit("the program has reached its step limit");
        if (stack.log.isFull) stopAtLimit("the run has grown too large to keep");
        if (stack.heap.work > MOST_WORK)
            goBlind("So much may change at each step that the memory is no longer followed.");
        if (hasLines && steps >= settings.lines) {
            hasLines = false;
            blind();
            note("This is a long run. From here on, only calls are steps.");
        } else if (hasCalls && steps >= settings.calls) {
            hasCalls = false;
            note("This is a very long run. From here on, only moves on the board are steps.");
        }
    }

    void goBlind(String reason) {
        if (blind()) note(reason);
    }

    void stop(String problem, String mend, int place) {
        end("done", fault(problem, mend, place));
    }

    void stopEndless(String problem, String mend) {
        int loop = endlessLoop();
        stop(problem, mend, loop > 0 ? loop : stack.place());
    }

    /** The program cannot catch this, and its `finally` blocks do not run: its thread stands still for ever. */
    void end(String status, String rest) {
        stack.isSpent |= Thread.currentThread() != stack.thread;
        conclude(status, rest);
        while (true) {
            LockSupport.park();
            Thread.interrupted();
        }
    }

    void conclude(String status, String rest) {
        stack.log.close("{\"status\":\"" + status + "\"" + rest + "}");
        ended.countDown();
    }

    static String fault(String problem, String mend, int place) {
        return ",\"fault\":{\"problem\":" + Text.quoted(problem) + ",\"mend\":" + Text.quoted(mend) + "},\"place\":"
            + place;
    }

    /** A clock stands behind the counts, for a program that sleeps, waits, or is busy where there are no probes. */
    void countSecond() {
        stillSeconds = statements == seen ? stillSeconds + 1 : 0;
        seen = statements;
        if (stillSeconds < settings.stillSeconds && ++seconds < settings.seconds) return;
        stack.isSpent = true;
        stack.console.flush();
        conclude("done", stillSeconds < settings.stillSeconds
            ? fault("the program has run for " + seconds + " seconds",
            "look for an endless loop, or try a smaller input", stack.place())
            : fault("the program made no step for " + stillSeconds + " seconds",
                "look for a long sleep, for threads that loop or wait for each other, or for a huge task in a library",
                    stack.place()));
    }

    private void stopAtLimit(String problem) {
        int loop = endlessLoop();
        end("limit", fault(problem, loop > 0 ? ENDLESS : "try a smaller input", loop > 0 ? loop : stack.place()));
    }

    /**
     * The innermost loop that has been going for most of the time. One in a helper, or inside it, keeps
     * beginning afresh.
     */
    private int endlessLoop() {
        for (Call call = stack.top; call != null; call = call.below) {
            int head = call.locals.loopSince((busySince + statements) / 2);
            if (head > 0) return head;
        }
        return 0;
    }

    private boolean blind() {
        synchronized (stack.log) {
            if (!stack.heap.isFollowed) return false;
            stack.heap.isFollowed = false;
            stack.log.change("[\"blind\",0]");
            return true;
        }
    }

    private void note(String text) {
        stack.log.step("[\"note\"," + stack.place() + "," + Text.quoted(text) + "]");
    }
}
