package battleship;

import java.awt.Point;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** The assignment's game. Chalkstep holds the fleet, and answers each shot over standard input. */
public class BattleShip2 {
    private static final int[] SIZES = {2, 3, 4, 4, 5, 6};

    private final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    private final PrintWriter out =
        new PrintWriter(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
    private final BattleShipBot bot;
    private int shots;
    private int sunk;

    public BattleShip2(BattleShipBot bot) {
        this.bot = bot;
    }

    /** Plays games until Chalkstep has no more. */
    public void run() {
        // The bot's own printing must not be taken for a shot.
        System.setOut(System.err);
        out.println("author " + String.valueOf(bot.getAuthors()).replaceAll("\\s+", " "));
        while (read() != null) {
            shots = sunk = 0;
            bot.initialize(this);
            while (!allSunk()) bot.fireShot();
        }
    }

    public boolean shoot(Point shot) {
        if (allSunk()) return false;
        out.println("shoot " + shot.x + " " + shot.y);
        String answer = read();
        if (answer == null) System.exit(0);
        shots++;
        sunk = Integer.parseInt(answer.substring(answer.indexOf(' ') + 1));
        return answer.startsWith("hit");
    }

    public int numberOfShipsSunk() {
        return sunk;
    }

    public boolean allSunk() {
        return sunk == SIZES.length;
    }

    public int totalShotsTaken() {
        return shots;
    }

    public int[] getShipSizes() {
        return SIZES.clone();
    }

    private String read() {
        try {
            return in.readLine();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
