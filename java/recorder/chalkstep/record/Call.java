package chalkstep.record;

import chalkstep.plan.*;
import java.util.ArrayList;
import java.util.List;

/** An open call of the main thread: its variables, and what its running statement may change. */
final class Call extends Frame {
    private static final Effect[] EFFECTS = Effect.values();

    final Routine routine;
    final int id;
    final Locals locals;
    final List<Touch> touches = new ArrayList<>(0);
    Call below;
    Place place;
    Object self;
    /** For a constructor that was announced: the object that is being made, even before there is a `this`. */
    Known making;
    /** Set from the announcement until its body begins. */
    boolean isEarly;
    /** Whether the trace has its call, and so must have its end. */
    boolean isRecorded;
    /** The place of a running statement that may change anything. */
    Place sweeping;
    /** What this statement last called. */
    Routine callee;
    boolean hasResult;
    Object result;
    Throwable error;
    private final CallStack stack;
    private final List<Object> arguments = new ArrayList<>(0);

    Call(CallStack stack, Routine routine, Object self, Object[] parameters) {
        this.stack = stack;
        this.routine = routine;
        this.self = self;
        id = stack.heap.newId();
        place = stack.plan.places.get(routine.place);
        locals = new Locals(stack.heap, id, parameters);
    }

    @Override
    public boolean at(int number) {
        stack.at(this, stack.plan.places.get(number));
        return true;
    }

    @Override
    public void loop(int variable, int head) {
        stack.console.flush();
        locals.beginLoop(stack.plan.variables.get(variable), head, stack.limits.statements);
    }

    @Override
    public int set(int variable, Object value) {
        stack.surface(this);
        stack.console.flush();
        locals.set(stack.plan.variables.get(variable), routine, value);
        return Use.NONE;
    }

    @Override
    public int stored(String type) {
        if (stack.heap.isFollowed) stack.heap.queue(stack.heap.staticsOf(type));
        return Use.NONE;
    }

    @Override
    public int storedIn(Object holder) {
        if (stack.heap.isFollowed) stack.heap.queue(stack.heap.find(holder));
        return Use.NONE;
    }

    @Override
    public <Target> Target touch(Target object, int effect, boolean hasKey, String source) {
        if (object == null) stack.faults.nullSource = source;
        if (stack.heap.isFollowed) touch(object, EFFECTS[effect]).isWaitingForKey = hasKey;
        return object;
    }

    Touch touch(Object object, Effect effect) {
        Touch touch = new Touch(object, effect, place.level);
        // Two changes to one collection may hide each other, unless a key passes between them.
        if (effect != Effect.ITEM && effect != Effect.ENTRY)
            for (Touch other : touches)
                if (other.object == object && !other.isWaitingForKey) other.effect = touch.effect = Effect.ANY;
        touches.add(touch);
        return touch;
    }

    @Override
    public int create(int routine) {
        Routine constructor = stack.plan.routines.get(routine);
        stack.constructors.create(this, constructor, takeArguments(constructor));
        return Use.NONE;
    }

    @Override
    public int chain(int routine) {
        Routine constructor = stack.plan.routines.get(routine);
        stack.constructors.chain(this, constructor, takeArguments(constructor));
        return Use.NONE;
    }

    @Override
    public boolean begin(int routine) {
        // `new` would do this first, and its steps belong before the constructor's.
        Classes.named(stack.plan.routines.get(routine).home, true);
        create(routine);
        return false;
    }

    @Override
    public void caught(Throwable thrown) {
        stack.faults.meet(thrown);
        stack.surface(this);
    }

    @Override
    public void threw(Throwable thrown) {
        stack.faults.meet(thrown);
        error = thrown;
    }

    @Override
    public void leave() {
        stack.leave(this);
    }

    @Override
    public <Value> Value seeObject(Value value, int use) {
        if (use >= 0) set(use, value);
        else if (use == Use.ARGUMENT) arguments.add(value);
        else if (use == Use.KEY) giveKey(value);
        else if (use == Use.RESULT) {
            hasResult = true;
            result = value;
        }
        return value;
    }

    private void giveKey(Object key) {
        for (int index = touches.size() - 1; index >= 0; index--) {
            Touch touch = touches.get(index);
            if (!touch.isWaitingForKey) continue;
            touch.isWaitingForKey = false;
            touch.key = key;
            // What the key's own expression changed is over, as the `poll` is in `queue.add(queue.poll())`.
            while (touches.size() > index + 1) {
                Touch over = touches.remove(index + 1);
                if (stack.heap.isFollowed) stack.heap.changed(over.object, over.effect, over.key);
            }
            return;
        }
    }

    private Object[] takeArguments(Routine constructor) {
        List<Object> last = arguments.subList(arguments.size() - constructor.names.size(), arguments.size());
        Object[] values = last.toArray();
        last.clear();
        return values;
    }
}
