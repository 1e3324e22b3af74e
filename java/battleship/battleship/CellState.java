package battleship;

/** What a bot knows of a square. */
public enum CellState {
    Empty,
    Hit,
    Miss;

    /** The sign that the course's library prints. */
    @Override
    public String toString() {
        return this == Empty ? "." : this == Hit ? "X" : "o";
    }
}
