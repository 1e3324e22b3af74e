package chalkstep.record;

import chalkstep.plan.Effect;
import chalkstep.plan.Place;
import chalkstep.plan.Routine;
import java.util.ArrayList;
import java.util.List;

/** Decides what is read again before a step: only what the running statement can have changed. */
final class Changes {
    /**
     * More than this is not read again for each callback of one call, as a sort's comparisons are, but when
     * it ends.
     */
    private static final int MOST_FOR_A_CALLBACK = 2000;

    /** Set once anything may change at any step. */
    boolean isLoose;
    /** Set where anything may have changed since the last step. */
    boolean isSweepDue;
    private final CallStack stack;
    private long lastCost;
    private boolean hasToldOfReflection;

    Changes(CallStack stack) {
        this.stack = stack;
    }

    void beginStatement(Call call) {
        Place place = call.place;
        if (place.flags <= Place.RETURNS) return;
        if (place.is(Place.CHANGES_SELF)) touchSelf(call);
        if (place.is(Place.CHANGES_ANYTHING) && call.sweeping == null) call.sweeping = place;
        isLoose |= place.is(Place.LETS_LOOSE);
        if (!place.is(Place.REFLECTS) || hasToldOfReflection) return;
        hasToldOfReflection = true;
        stack.tell("note", "Reflection is not stepped. What it changes shows at the next step.", "");
    }

    void touchSelf(Call call) {
        for (Object one = call.self; !Plain.is(one); ) {
            call.touch(one, Effect.ANY);
            Layout layout = Layout.of(one.getClass());
            one = layout.outer == null ? null : Classes.read(layout.outer, one);
        }
    }

    void endStatement(Call call, Place next) {
        settle(call);
        call.callee = null;
        if (call.sweeping != null && call.sweeping.level >= next.level) call.sweeping = null;
        List<Touch> touches = call.touches;
        while (!touches.isEmpty() && touches.get(touches.size() - 1).level >= next.level)
            touches.remove(touches.size() - 1);
    }

    void beforeCall(Call caller, Routine callee) {
        boolean isAgain = caller.callee == callee;
        caller.callee = callee;
        if (isAgain && lastCost > MOST_FOR_A_CALLBACK) return;
        long before = stack.heap.work;
        settle(caller);
        if (isSweepDue) sweep();
        stack.heap.catchUp();
        lastCost = stack.heap.work - before;
    }

    void beforeReturn(Call call) {
        settle(call);
    }

    void settle(Call call) {
        isSweepDue |= call.sweeping != null;
        if (call.routine.kind == Routine.Kind.INITIALISER && call.self == null) call.stored(call.routine.home);
        for (int index = 0; index < call.touches.size(); index++) {
            Touch touch = call.touches.get(index);
            if (!touch.isWaitingForKey || touch.effect == Effect.ANY)
                stack.heap.changed(touch.object, touch.effect, touch.key);
        }
    }

    void catchUp() {
        if (isSweepDue || isLoose) sweep();
        stack.heap.catchUp();
    }

    private void sweep() {
        isSweepDue = false;
        List<Object> values = new ArrayList<>();
        for (Call call = stack.top; call != null; call = call.below) {
            values.add(call.self);
            values.add(call.result);
            call.locals.addValuesTo(values);
        }
        stack.heap.sweep(values);
    }
}
