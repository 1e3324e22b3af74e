package battleship;

/** What a bot knows of a square. */
public enum CellState { Empty, Hit, Miss }
