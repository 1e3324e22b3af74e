package chalkstep.record;

import chalkstep.plan.Effect;

/**
 * An object that the running statement is about to change. It is looked at again at each step until the
 * statement is over.
 */
final class Touch {
    final Object object;
    /** That of the statement's place. */
    final int level;
    Effect effect;
    Object key;
    boolean isWaitingForKey;

    Touch(Object object, Effect effect, int level) {
        this.object = object;
        this.effect = effect;
        this.level = level;
    }
}
