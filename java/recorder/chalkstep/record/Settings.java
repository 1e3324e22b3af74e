package chalkstep.record;

import chalkstep.plan.Request;

/** What Chalkstep asks of one run. */
final class Settings {
    final long seed;
    final boolean isInputEnded;
    /** The tests' oracle: every step reads all that the program can reach, and trusts no probe. */
    final boolean isSlow;
    final long steps;
    /** After so many steps lines are no longer steps, and after `calls` only moves on the board are. */
    final long lines;
    final long calls;
    /** How many prints are kept. Where there is a limit to that, printing too much is no fault. */
    final long prints;
    /** How many statements may run with no move on the board. */
    final long statements;
    final long mostItems;
    final long mostPacked;
    final long mostUnpacked;
    /** How long the program may go without a step, and how long it may take in all. */
    final long stillSeconds;
    final long seconds;

    Settings(Request request) {
        seed = request.number("seed");
        isInputEnded = request.is("isInputEnded");
        isSlow = request.is("isSlow");
        steps = request.number("steps");
        lines = request.number("lines");
        calls = request.number("calls");
        prints = request.number("prints");
        statements = request.number("statements");
        mostItems = request.number("mostItems");
        mostPacked = request.number("mostPacked");
        mostUnpacked = request.number("mostUnpacked");
        stillSeconds = request.number("stillSeconds");
        seconds = request.number("seconds");
    }
}
