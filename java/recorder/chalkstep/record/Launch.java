package chalkstep.record;

import chalkstep.Start;
import chalkstep.plan.Request;
import chalkstep.start.BotStart;
import chalkstep.start.MazeStart;

/** The program's main thread: it does what `java` does around `main`. */
final class Launch implements Runnable {
    /** Set where the thread ends by itself. */
    volatile boolean isOver;
    private final Request request;

    Launch(Request request) {
        this.request = request;
    }

    @Override
    public void run() {
        CallStack stack = Probe.stack;
        Chance.begin(stack.settings.seed);
        for (String note : stack.plan.notes) stack.tell("note", note, "");
        String fault = "";
        try {
            Class<?> main = Classes.named(request.text("main"), false);
            if (request.text("lab").equals("maze")) MazeStart.start(main, request);
            else if (request.text("lab").equals("battleship")) BotStart.start(main);
            else Start.callMain(main, request.all("argument").toArray(new String[0]));
        } catch (Throwable error) {
            fault = stack.faults.die(error);
        }
        stack.catchUp();
        isOver = true;
        // Another thread may be waiting for this one to end.
        if (Thread.activeCount() > 1) new Thread(new Ending(fault), "DestroyJavaVM").start();
        else new Ending(fault).run();
    }

    private static final class Ending implements Runnable {
        private final String fault;

        Ending(String fault) {
            this.fault = fault;
        }

        @Override
        public void run() {
            CallStack stack = Probe.stack;
            stack.isSpent |= Thread.currentThread() != stack.thread;
            // Those that a window starts would wait for ever.
            if (!stack.faults.hasOpenedWindow) joinOthers();
            Exits.runHooks();
            stack.console.flush();
            stack.limits.conclude("done", fault);
        }
    }

    private static void joinOthers() {
        for (boolean hasWaited = true; hasWaited; ) {
            hasWaited = false;
            Thread[] threads = new Thread[Thread.activeCount() + 16];
            Thread.enumerate(threads);
            for (Thread other : threads)
                if (other != null && other != Thread.currentThread() && !other.isDaemon()) {
                    hasWaited = true;
                    Exits.join(other);
                }
        }
    }
}
