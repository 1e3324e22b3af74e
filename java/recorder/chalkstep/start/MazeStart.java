package chalkstep.start;

import chalkstep.Start;
import chalkstep.plan.Request;
import chalkstep.plan.Routine;
import chalkstep.record.Board;
import java.lang.reflect.*;
import java.util.Scanner;

/**
 * Starts a maze solver: by its `main`, which reads the maze, or as its lab does, by filling its fields and
 * calling `solveMaze`.
 */
public final class MazeStart implements Board.Watcher {
    private static final String WRITE_IT = "write void solveMaze(int r, int c, int depth) { ... }";

    /** The method whose calls are the positions. */
    private final String shower;
    private long showsLeft;
    private Object solver;
    private Field endSquare;
    private boolean wasEnd;

    private MazeStart(Request request) {
        shower = request.text("shower");
        showsLeft = request.number("mostShows");
    }

    public static void start(Class<?> type, Request request) throws Throwable {
        Board.watch(new MazeStart(request));
        if (request.is("readsMaze")) Start.callMain(type);
        else callRoutine(type, request.text("typed"));
    }

    @Override
    public void entered(Routine routine, Object self, Object[] parameters) {
        if (routine.name.equals("solveMaze") && endSquare == null) {
            solver = self;
            endSquare = fieldOf(self == null ? classOf(routine) : self.getClass(), "endSquare", boolean.class);
            if (endSquare != null && self == null && !Modifier.isStatic(endSquare.getModifiers())) endSquare = null;
        }
        if (!routine.name.equals(shower) || parameters.length < 2) return;
        if (--showsLeft < 0)
            Board.stop(
                "the search shows the same squares again and again, in runaway recursion or an endless loop",
                "mark each square visited, and return at once from one that is");
        Board.use("position", java.util.Arrays.copyOf(parameters, Math.min(3, parameters.length)));
    }

    @Override
    public void look() {
        try {
            if (endSquare == null || endSquare.getBoolean(solver) == wasEnd) return;
        } catch (IllegalAccessException closed) {
            throw new IllegalStateException(closed);
        }
        wasEnd = !wasEnd;
        Board.use("endSquare", wasEnd);
    }

    private static void callRoutine(Class<?> type, String text) throws Throwable {
        Scanner in = new Scanner(text);
        int[][] maze = new int[in.nextInt()][in.nextInt()];
        Object[] start = {0, 0, 0};
        for (int row = 0; row < maze.length; row++)
            for (int column = 0; column < maze[row].length; column++)
                if ((maze[row][column] = in.nextInt()) == 1) start = new Object[] {row, column, 0};
        Method solve = routineOf(type);
        Field squares = fieldOf(type, "maze", int[][].class);
        if (squares == null)
            Board.stop("the class has no field int[][] maze", "add it, or read the maze in main, as the starter does");
        Object solver = Modifier.isStatic(solve.getModifiers()) ? null : solverOf(type, maze);
        fill(squares, solver, maze);
        fill(fieldOf(type, "visited", boolean[][].class), solver, new boolean[maze.length][maze[0].length]);
        fill(fieldOf(type, "endSquare", boolean.class), solver, false);
        Board.noteChanges();
        try {
            solve.invoke(solver, start);
        } catch (InvocationTargetException crash) {
            throw crash.getCause();
        }
    }

    private static Method routineOf(Class<?> type) {
        try {
            Method solve = type.getDeclaredMethod("solveMaze", int.class, int.class, int.class);
            solve.setAccessible(true);
            return solve;
        } catch (NoSuchMethodException none) {
            Board.stop("the class has no method solveMaze(int, int, int)", WRITE_IT);
            return null;
        }
    }

    private static Object solverOf(Class<?> type, int[][] maze) throws Throwable {
        for (Constructor<?> constructor : type.getDeclaredConstructors())
            if (constructor.getParameterCount() == 0) return Start.instanceOf(type);
        for (Constructor<?> constructor : type.getDeclaredConstructors())
            if (constructor.getParameterCount() == 1 && constructor.getParameterTypes()[0] == int[][].class)
                return Start.made(constructor, (Object) maze);
        Board.stop(
            "no constructor of " + type.getSimpleName() + " takes nothing, or only the maze", "add one that does");
        return null;
    }

    private static void fill(Field field, Object solver, Object value) throws IllegalAccessException {
        if (field == null) return;
        if (Modifier.isStatic(field.getModifiers()) && Modifier.isFinal(field.getModifiers()))
            Board.stop("the field " + field.getName() + " is static and final, so it cannot be given this maze",
                "remove final");
        field.set(solver, value);
    }

    private static Class<?> classOf(Routine routine) {
        try {
            return Class.forName(routine.home, false, Thread.currentThread().getContextClassLoader());
        } catch (ClassNotFoundException error) {
            throw new IllegalStateException(error);
        }
    }

    private static Field fieldOf(Class<?> type, String name, Class<?> held) {
        for (Class<?> one = type; one != null; one = one.getSuperclass())
            for (Field field : one.getDeclaredFields())
                if (field.getName().equals(name) && field.getType() == held && field.trySetAccessible()) return field;
        return null;
    }
}
