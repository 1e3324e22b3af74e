package chalkstep.record;

import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/** What rewritten code uses in place of the generators that seed themselves from the clock. */
public final class Chance {
    private static SplittableRandom seeds;
    private static Random shared;
    private static WeakTable<Integer> hashes;
    private static SplittableRandom hashing;

    private Chance() {}

    static void begin(long seed) {
        seeds = new SplittableRandom(seed);
        shared = new Random(seed());
        hashes = new WeakTable<>();
        hashing = new SplittableRandom(0);
        // It refuses a seed, and keeps its state in the thread.
        ThreadLocalRandom.current();
        Classes.write(Classes.opened(Thread.class, "threadLocalRandomSeed"), Thread.currentThread(), seed());
    }

    public static synchronized long seed() {
        return seeds.nextLong();
    }

    public static double random() {
        return shared.nextDouble();
    }

    public static Random generator() {
        return shared;
    }

    public static UUID randomUUID() {
        return new UUID(seed() & ~0xf000L | 0x4000L, seed() >>> 2 | Long.MIN_VALUE);
    }

    /** In place of the JVM's own, which differs from run to run, and with it the order of a HashSet. */
    public static synchronized int hash(Object object) {
        if (hashes.get(object) == null) hashes.add(object, hashing.nextInt() >>> 1);
        return hashes.get(object);
    }
}
