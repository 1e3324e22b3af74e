package chalkstep.plan;

/** What a store or a call of a library may do to one object. The narrower it is, the less is read again. */
public enum Effect {
    ANY,
    /** Stores to the item of an array that the key gives. */
    ITEM,
    /** Adds, removes or replaces the item of a list that the key gives. */
    INDEX,
    /** Adds or removes the first item. */
    FIRST,
    /** Adds or removes the last item. */
    LAST,
    /** `push` or `pop`: the last item of a Stack, and the first of a Deque. */
    TOP,
    /** Adds to the end of a list, or adds the key to a set. */
    ADD,
    /** Adds, removes or replaces the entry of the key. */
    KEY,
    /** Sets the value of an entry, in whichever map it came from. */
    ENTRY
}
