package chalkstep.record;

import chalkstep.plan.Routine;

/**
 * No statement may come before `super(…)`, and a class's initialisers run before its constructor's body.
 * So the caller announces a constructor, which opens its call, and all of those then step inside it.
 * Where nothing could announce it, as for `Node::new`, each part is a call of its own, in the order that they run.
 */
final class Constructors {
    private static final Object[] NO_VALUES = {};

    private final CallStack stack;
    /** There is no call to hold what such arguments change, so all is read again if they change anything. */
    private final Frame unannounced = new Frame() {
        @Override
        public <Target> Target touch(Target object, int effect, boolean hasKey, String source) {
            stored("");
            return object;
        }

        @Override
        public int stored(String type) {
            stack.changes.isSweepDue = true;
            return super.stored(type);
        }
    };

    Constructors(CallStack stack) {
        this.stack = stack;
    }

    void create(Call caller, Routine routine, Object[] arguments) {
        stack.surface(caller);
        stack.console.flush();
        Known making = null;
        if (stack.heap.isFollowed) {
            making = stack.heap.allocate(Layout.of(Classes.named(routine.home, false)));
            making.beginEmpty();
        }
        announce(routine, arguments, making, true);
    }

    void chain(Call heir, Routine routine, Object[] arguments) {
        stack.surface(heir);
        announce(routine, arguments, heir.making, false);
    }

    /** The frame for what stands before the body of a constructor. */
    Frame early(Routine routine) {
        Call top = stack.top;
        if (top != null && top.isEarly && top.routine == routine) return top;
        if (stack.plan.places.get(routine.opening).flags != 0) stack.changes.isSweepDue = true;
        return unannounced;
    }

    /** The call that was announced for a body which now begins, if there is one. */
    Call resume(Routine routine, Object self, Object[] parameters) {
        Call top = stack.top;
        if (top == null || !top.isEarly || !meet(top, self) || top.routine != routine) return null;
        top.isEarly = false;
        // An argument is seen before it is widened, and a letter may have become a number.
        for (int index = 0; index < parameters.length; index++)
            if (top.locals.parameters[index] instanceof Character && parameters[index] instanceof Number)
                top.locals.setParameter(routine, routine.names.get(index), parameters[index]);
        return top;
    }

    /** The call that a class's initialisers step in. */
    Call initialiser(Routine routine, Object self) {
        Call top = stack.top;
        boolean isGoingOn = top != null && top.routine == routine && top.self == self;
        boolean isAnnounced = top != null && top.isEarly && meet(top, self) && top.routine.home.equals(routine.home);
        Call call = isGoingOn || isAnnounced ? top : stack.enter(routine, self, NO_VALUES);
        if (stack.heap.isFollowed) stack.heap.queue(stack.heap.find(self));
        return call;
    }

    private void announce(Routine routine, Object[] arguments, Known making, boolean isCreation) {
        Call call = new Call(stack, routine, null, arguments);
        call.making = making;
        call.isEarly = true;
        stack.open(call, isCreation);
        if (routine.opening > 0) call.at(routine.opening);
        if (routine.next >= 0) announce(stack.plan.routines.get(routine.next), NO_VALUES, making, false);
    }

    /** Says whether an object is the one that a call is making, and lets the call know it if so. */
    private boolean meet(Call call, Object self) {
        if (self == null || call.self != null) return self != null && call.self == self;
        if (!Classes.named(call.routine.home, false).isInstance(self)) return false;
        Known making = call.making;
        if (making != null && stack.heap.isFollowed && making.object() != self) {
            if (making.object() != null || making.layout != Layout.of(self.getClass()) || stack.heap.find(self) != null)
                return false;
            stack.heap.adopt(self, making);
        }
        call.self = self;
        return true;
    }
}
