package chalkstep.record;

import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;

/** What rewritten code uses in place of the generators that seed themselves from the clock. */
public final class Chance {
    /** It has the methods of ThreadLocalRandom, which refuses a seed, even where Random lacks them. */
    @SuppressWarnings("serial")
    public static final class Generator extends Random {
        Generator(long seed) {
            super(seed);
        }

        public int nextInt(int from, int below) {
            return new SplittableRandom(nextLong()).nextInt(from, below);
        }

        public long nextLong(long below) {
            return new SplittableRandom(nextLong()).nextLong(below);
        }

        public long nextLong(long from, long below) {
            return new SplittableRandom(nextLong()).nextLong(from, below);
        }

        public double nextDouble(double below) {
            return new SplittableRandom(nextLong()).nextDouble(below);
        }

        public double nextDouble(double from, double below) {
            return new SplittableRandom(nextLong()).nextDouble(from, below);
        }
    }

    private static SplittableRandom seeds;
    private static Generator shared;
    private static WeakTable<Integer> hashes;
    private static SplittableRandom hashing;

    private Chance() {}

    static void begin(long seed) {
        seeds = new SplittableRandom(seed);
        shared = new Generator(seed());
        hashes = new WeakTable<>();
        hashing = new SplittableRandom(0);
    }

    public static synchronized long seed() {
        return seeds.nextLong();
    }

    public static double random() {
        return shared.nextDouble();
    }

    public static Generator generator() {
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
