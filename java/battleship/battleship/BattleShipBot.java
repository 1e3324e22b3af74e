package battleship;

public interface BattleShipBot {
    /** Called before each game. */
    void initialize(BattleShip2 battleship);

    String getAuthors();

    /** Calls shoot once. */
    void fireShot();
}
