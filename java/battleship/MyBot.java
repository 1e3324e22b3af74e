import battleship.BattleShip2;
import battleship.BattleShipBot;
import java.awt.Point;
import java.util.Random;

// One game, stepped:  chalkstep run battleship --code MyBot.java
// Many:               chalkstep tournament --bot MyBot.java --games 100
public class MyBot implements BattleShipBot {
    private final Random random = new Random(1);
    private BattleShip2 battleship;

    public static void main(String[] args) {
        new BattleShip2(new MyBot()).run();
    }

    @Override
    public void initialize(BattleShip2 battleship) {
        this.battleship = battleship;
    }

    @Override
    public String getAuthors() {
        return "Your name";
    }

    /** This shoots at random, and at the same square again. Do better! */
    @Override
    public void fireShot() {
        battleship.shoot(new Point(random.nextInt(15), random.nextInt(15)));
    }
}
