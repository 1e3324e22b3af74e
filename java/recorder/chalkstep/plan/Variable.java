package chalkstep.plan;

/** A parameter or a local variable. A loop takes a slot too, with no name, for as long as it goes round. */
public final class Variable {
    public int number;
    public String name;
    /** Its place in the frame, which a later variable takes once it is out of scope. A parameter has none. */
    public int slot;
}
