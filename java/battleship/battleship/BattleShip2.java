package battleship;

import java.awt.Point;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The assignment's game, with the public members of the course's library, version 2.01.
 * Chalkstep holds the fleet, and answers each shot over standard input.
 */
public class BattleShip2 {
    public static final int BOARD_SIZE = 15;
    public static final int[] SHIP_SIZES = {6, 5, 4, 4, 3, 2};

    private static BufferedReader in = new BufferedReader(new FileReader(FileDescriptor.in));
    private static PrintWriter out =
        new PrintWriter(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);

    /** Hears of each shot and each question, where a game is being recorded. */
    private static BiConsumer<String, Object[]> listener = (name, values) -> {};

    /** Whether a bot gets to play. Marking chooses one, where a program runs several. */
    static Predicate<BattleShipBot> isChosen = bot -> true;
    /** Where a bot's own printing goes. */
    static PrintStream printing = System.err;

    private final int games;
    private final BattleShipBot bot;
    private int[] scores = {};
    private int shots;
    private int sunk;

    public BattleShip2(BattleShipBot bot) {
        this(1, bot);
    }

    /** Chalkstep's --games says how many games are played, whatever number is given here. */
    public BattleShip2(int games, BattleShipBot bot) {
        this.games = games;
        this.bot = bot;
    }

    public static String getVersion() {
        return "B A T T L E S H I P - Chalkstep's adapter for version 2.01";
    }

    /** Plays games until Chalkstep has no more, and returns the shots that each took. */
    public int[] run() {
        if (!isChosen.test(bot)) return new int[games];
        // The bot's own printing must not be taken for a shot, or run into one.
        System.out.flush();
        System.setOut(printing);
        out.println();
        out.println("late-shots");
        IntStream.Builder played = IntStream.builder();
        for (boolean isFirst = true; read() != null; isFirst = false) {
            shots = sunk = 0;
            bot.initialize(this);
            if (isFirst) sendAuthors();
            while (sunk < SHIP_SIZES.length) bot.fireShot();
            out.println("done");
            played.add(shots);
        }
        scores = played.build().toArray();
        return scores.clone();
    }

    public void reportResults() {
        double mean = Arrays.stream(scores).average().orElse(0);
        System.out.printf("The Average Score over %d games = %.2f%n", scores.length, mean);
    }

    /** A shot after the last ship has sunk counts like any other. */
    public boolean shoot(Point shot) {
        out.println("shoot " + shot.x + " " + shot.y);
        String answer = read();
        if (answer == null) System.exit(0);
        listener.accept("shoot", new Object[] {shot.x, shot.y});
        shots++;
        sunk = Integer.parseInt(answer.substring(answer.indexOf(' ') + 1));
        return answer.startsWith("hit");
    }

    public int numberOfShipsSunk() {
        return told("numberOfShipsSunk", sunk);
    }

    public boolean allSunk() {
        return told("allSunk", sunk == SHIP_SIZES.length);
    }

    public int totalShotsTaken() {
        return told("totalShotsTaken", shots);
    }

    public int[] getShipSizes() {
        told("getShipSizes", Arrays.toString(SHIP_SIZES));
        return SHIP_SIZES.clone();
    }

    private static <Answer> Answer told(String name, Answer answer) {
        listener.accept(name, new Object[] {answer});
        return answer;
    }

    private void sendAuthors() {
        try {
            out.println("author " + String.valueOf(bot.getAuthors()).replaceAll("\\s+", " "));
        } catch (RuntimeException tooSoon) {
            // A bot may count on being asked only with its results. That must not cost it a game.
        }
    }

    private static String read() {
        try {
            return in.readLine();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
