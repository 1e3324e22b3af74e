package chalkstep.start;

import battleship.BattleShip2;
import battleship.BattleShipBot;
import chalkstep.Start;
import chalkstep.record.Board;
import chalkstep.record.Channel;
import java.io.*;
import java.lang.reflect.Field;
import java.util.function.BiConsumer;

/** Lets a bot play on the adapter, whose lines go to Chalkstep among the trace's. The fleet stays there. */
public final class BotStart {
    private BotStart() {}

    public static void start(Class<?> type) throws Throwable {
        BufferedReader answers = new BufferedReader(Reader.nullReader()) {
            @Override
            public String readLine() throws IOException {
                String line = Channel.IN.readLine();
                if ("refused".equals(line)) Board.stop("the shot was refused", "keep to the rules");
                return "no more".equals(line) ? null : line;
            }
        };
        PrintWriter shots = new PrintWriter(Writer.nullWriter()) {
            @Override
            public void println(String line) {
                Channel.write(line);
            }
        };
        set("in", answers);
        set("out", shots);
        set("printing", System.out);
        set("listener", (BiConsumer<String, Object[]>) (name, values) -> {
            if (name.equals("shoot")) Board.use(name, values);
            else Board.ask(name, values[0]);
        });
        try {
            type.getDeclaredConstructor();
        } catch (NoSuchMethodException none) {
            Board.stop("no constructor of " + type.getSimpleName() + " takes nothing", "add one that does");
        }
        if (!BattleShipBot.class.isAssignableFrom(type))
            Board.stop(type.getSimpleName() + " is no BattleShipBot", "write: implements BattleShipBot");
        new BattleShip2((BattleShipBot) Start.instanceOf(type)).run();
    }

    /** These are hidden from a bot, which is to see only what the course's library has. */
    private static void set(String name, Object value) throws ReflectiveOperationException {
        Field field = BattleShip2.class.getDeclaredField(name);
        field.setAccessible(true);
        field.set(null, value);
    }
}
