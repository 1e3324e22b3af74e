package chalkstep.record;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** What rewritten code uses in place of the ways to end the JVM, so that only the run ends. */
public final class Exits {
    private static final List<Thread> HOOKS = new CopyOnWriteArrayList<>();
    private static boolean isWatching;

    private Exits() {}

    /** A jar may still end the JVM itself, and the steps so far are then kept. */
    static void begin() {
        HOOKS.clear();
        if (isWatching) return;
        isWatching = true;
        Runtime.getRuntime().addShutdownHook(new Thread("Chalkstep's last chunk") {
            @Override
            public void run() {
                Probe.stack.console.flush();
                Probe.stack.log.flush();
            }
        });
    }

    public static void exit(int status) {
        Probe.stack.console.flush();
        runHooks();
        halt(status);
    }

    public static void halt(int status) {
        Probe.stack.catchUp();
        // All that a shell sees of it, but on Windows.
        Probe.stack.limits.end("done", ",\"exitCode\":" + (java.io.File.separatorChar == '/' ? status & 0xff : status));
    }

    public static void addShutdownHook(Thread hook) {
        HOOKS.add(hook);
    }

    public static boolean removeShutdownHook(Thread hook) {
        return HOOKS.remove(hook);
    }

    static void runHooks() {
        for (Thread hook : HOOKS)
            if (HOOKS.remove(hook)) {
                hook.start();
                join(hook);
            }
    }

    static void join(Thread other) {
        while (other.isAlive())
            try {
                other.join();
            } catch (InterruptedException ignored) {
                // The JVM would go on waiting too.
            }
    }
}
