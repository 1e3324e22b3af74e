import java.util.Scanner;

// Standard input has the rows and the columns, and then each square:
// -1 a wall, 0 open, 1 the start, 2 the end.
//   chalkstep run maze --code Maze.java
public class Maze {
    static int[][] maze;
    static boolean[][] visited;
    static boolean endSquare = false;

    static void solveMaze(int r, int c, int depth) {
        showPosition(r, c, depth); // Leave this line first.

        // What are your base cases?

        // What are your recursive cases?
    }

    static void showPosition(int r, int c, int depth) {
        System.out.println("row " + r + " col " + c + " depth " + depth);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        maze = new int[in.nextInt()][in.nextInt()];
        visited = new boolean[maze.length][maze[0].length];
        int startRow = 0;
        int startCol = 0;
        for (int r = 0; r < maze.length; r++) {
            for (int c = 0; c < maze[r].length; c++) {
                maze[r][c] = in.nextInt();
                if (maze[r][c] == 1) {
                    startRow = r;
                    startCol = c;
                }
            }
        }
        solveMaze(startRow, startCol, 0);
    }
}
