package battleship;

import chalkstep.Start;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;

/**
 * Starts a submission's bot. Class names are URL-encoded.
 *
 * <pre>
 * list MAIN       runs main with no game played, and prints "bot NAME" for each bot that it runs
 * play MAIN BOT   runs main, and lets that bot play
 * alone BOT       makes the bot, and lets it play
 * </pre>
 */
public class StartBot {
    public static void main(String[] words) throws Throwable {
        PrintStream out = System.out;
        // The protocol has these streams to itself. A bot that prints each board is faster for it too.
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
        System.setIn(InputStream.nullInputStream());
        System.setOut(nowhere);
        BattleShip2.printing = nowhere;

        Class<?> named = Start.classNamed(words[1]);
        if (words[0].equals("alone")) {
            new BattleShip2((BattleShipBot) Start.instanceOf(named)).run();
            return;
        }
        BattleShip2.isChosen = bot -> {
            String name = URLEncoder.encode(bot.getClass().getName(), StandardCharsets.UTF_8);
            if (words[0].equals("play")) return name.equals(words[2]);
            out.println("bot " + name);
            return false;
        };
        Start.callMain(named);
        // A window or a thread of the student's must not keep the list waiting.
        if (words[0].equals("list")) System.exit(0);
    }
}
