package chalkstep.plan;

import java.util.ArrayList;
import java.util.List;

/** A method, a constructor, a lambda, or all the initialisers of one kind in a class. */
public final class Routine {
    public enum Kind { METHOD, LAMBDA, CONSTRUCTOR, INITIALISER }

    public int number;
    public String name = "";
    public Kind kind;
    /** The binary name of the class that it stands in. */
    public String home;
    public int place;
    /** The place of its last brace. */
    public int end;
    /** Its parameters, and then the variables that a lambda keeps. */
    public final List<String> names = new ArrayList<>();
    /** For a constructor that begins with `this(…)` or `super(…)`: the place of that. */
    public int opening;
    /** For a constructor that begins by calling another with no arguments: that one. */
    public int next = -1;
}
