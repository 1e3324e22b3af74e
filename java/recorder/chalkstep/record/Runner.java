package chalkstep.record;

import chalkstep.plan.Image;
import chalkstep.plan.Request;
import java.io.IOException;
import java.util.concurrent.TimeUnit;

/**
 * Records a program for each line that it reads, each time with classes, streams and threads of its
 * own. It ends after a run that leaves anything behind.
 */
public final class Runner {
    /** Fifty thousand calls fit, even through streams. Only what is used takes memory. */
    private static final long STACK_BYTES = 256L << 20;
    /** A thread that was stopped in its tracks stays for ever, with all that it holds. */
    private static final int MOST_STOPPED = 100;
    private static final long MOST_HELD_BYTES = 100L << 20;

    private Runner() {}

    public static void main(String[] words) throws Exception {
        int stopped = 0;
        for (String line = Channel.IN.readLine(); line != null; line = Channel.IN.readLine()) {
            Request request = new Request(line);
            Folder folder = new Folder(request);
            CallStack stack = record(request);
            folder.report();
            if (stack.thread.isAlive()) stopped++;
            boolean isSpent = stack.isSpent || stack.plan.isLasting || hasOtherThreads(stack) || stopped > MOST_STOPPED
                || (stack.thread.isAlive() && holdsMuch());
            Channel.write("{\"isSpent\":" + isSpent + "}");
            if (isSpent) break;
        }
        Runtime.getRuntime().halt(0);
    }

    private static CallStack record(Request request) throws IOException, InterruptedException {
        Image image = Image.of(request.bytes("image"));
        Settings settings = new Settings(request);
        Classes.loader = new Loader(image.classes, request.all("path"), request.text("lab").equals("battleship"));
        Launch launch = new Launch(request);
        Thread thread = new Thread(new ThreadGroup("main"), launch, "main", STACK_BYTES);
        thread.setContextClassLoader(Classes.loader);
        CallStack stack = new CallStack(settings, image.plan, thread);
        Probe.stack = stack;
        System.setIn(new Keyboard(stack, request.bytes("typed")));
        System.setOut(stack.console.stream("output"));
        System.setErr(stack.console.stream("error"));
        Exits.begin();
        thread.start();
        while (!stack.limits.ended.await(1, TimeUnit.SECONDS)) stack.limits.countSecond();
        if (launch.isOver) thread.join();
        return stack;
    }

    private static boolean hasOtherThreads(CallStack stack) {
        return stack.thread.isAlive() && stack.thread.getThreadGroup().activeCount() > 1;
    }

    private static boolean holdsMuch() {
        Runtime jvm = Runtime.getRuntime();
        if (jvm.totalMemory() - jvm.freeMemory() > MOST_HELD_BYTES) System.gc();
        return jvm.totalMemory() - jvm.freeMemory() > MOST_HELD_BYTES;
    }
}
