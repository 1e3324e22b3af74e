package chalkstep.record;

import chalkstep.plan.Place;
import chalkstep.plan.Plan;
import chalkstep.plan.Routine;
import java.util.StringJoiner;

/** The main thread's open calls. It turns what they do into steps. */
final class CallStack {
    /** Several times what Java's usual stack holds, and the same on every machine. */
    static final int DEEPEST = 50_000;

    final Settings settings;
    final Plan plan;
    final Log log;
    final Heap heap;
    final Limits limits;
    final Console console;
    final Faults faults = new Faults(this);
    final Changes changes = new Changes(this);
    final Constructors constructors = new Constructors(this);
    final Thread thread;
    /** Set where the JVM is not fit for another run. */
    volatile boolean isSpent;
    /** Set once the main thread has died, so that its last words, such as a `getMessage`, are no steps. */
    boolean isOver;
    /** Null outside `main`. */
    Call top;
    /** An assignment's, which hears of calls and lines. */
    Board.Watcher watcher;
    private final String[] lines;
    private int depth;

    CallStack(Settings settings, Plan plan, Thread thread) {
        this.thread = thread;
        this.settings = settings;
        this.plan = plan;
        log = new Log(settings);
        heap = new Heap(log, settings);
        limits = new Limits(this);
        console = new Console(this);
        lines = new String[plan.places.size()];
        changes.isLoose = plan.isLoose || settings.isSlow;
    }

    int place() {
        Call call = top;
        return call == null ? 0 : call.place.number;
    }

    void at(Call call, Place place) {
        limits.countStatement();
        surface(call);
        console.flush();
        if (watcher != null) watcher.look();
        if (heap.isFollowed) changes.endStatement(call, place);
        call.locals.keep(place.slots);
        call.place = place;
        if (!heap.isFollowed && !limits.hasLines) return;
        if (lines[place.number] == null) lines[place.number] = "[\"line\"," + place.number + "]";
        step(lines[place.number]);
        if (heap.isFollowed) changes.beginStatement(call);
    }

    Call enter(Routine routine, Object self, Object[] parameters) {
        Call call = constructors.resume(routine, self, parameters);
        if (call != null) return call;
        boolean isNew = routine.kind != Routine.Kind.METHOD && routine.kind != Routine.Kind.LAMBDA
            && !Plain.is(self) && heap.isFollowed && heap.find(self) == null;
        call = new Call(this, routine, self, parameters);
        open(call, isNew);
        if (watcher != null) watcher.entered(routine, self, parameters);
        return call;
    }

    void open(Call call, boolean isCreation) {
        if (depth >= DEEPEST) throw faults.overflow();
        console.flush();
        if (heap.isFollowed) {
            if (top != null) changes.beforeCall(top, call.routine);
            heap.staticsOf(call.routine.home);
        }
        call.below = top;
        top = call;
        depth++;
        call.isRecorded = log.steps < settings.calls;
        if (!call.isRecorded) return;
        StringJoiner variables = new StringJoiner(",", "[", "]");
        if (call.self != null) variables.add("\"this\"").add(heap.pack(call.self));
        else if (call.making != null) variables.add("\"this\"").add("[" + call.making.id + "]");
        for (int index = 0; index < call.locals.parameters.length; index++)
            variables.add(Text.quoted(call.routine.names.get(index))).add(heap.pack(call.locals.parameters[index]));
        Known receiver = call.making != null ? call.making : heap.isFollowed ? heap.find(call.self) : null;
        step("[\"" + (isCreation && receiver != null ? "create" : "call") + "\"," + call.routine.place + "," + call.id
            + "," + call.routine.number + "," + (receiver == null ? 0 : receiver.id) + "," + variables + "]");
    }

    /** An initialiser, or a constructor before its body, has no `finally` to say that an exception has ended it. */
    void surface(Call call) {
        while (top != call && top != null) {
            top.error = faults.latest;
            close(top, true);
        }
    }

    void leave(Call call) {
        surface(call);
        close(call, call.error != null);
    }

    private void close(Call call, boolean isThrown) {
        console.flush();
        if (watcher != null) watcher.look();
        if (heap.isFollowed) changes.beforeReturn(call);
        if (call.isRecorded && isThrown) {
            if (heap.isFollowed) changes.catchUp();
            log.unwind("[\"throw\"," + call.place.number + "," + Text.word(Faults.textOf(call.error)) + "]");
        } else if (call.isRecorded) {
            int place = call.place.is(Place.RETURNS) ? call.place.number : call.routine.end;
            step("[\"return\"," + place + (call.hasResult ? "," + heap.pack(call.result) : "") + "]");
        }
        top = call.below;
        depth--;
        // A record's fields are set after the body of its constructor.
        if (call.routine.kind == Routine.Kind.CONSTRUCTOR && heap.isFollowed) heap.queue(heap.find(call.self));
    }

    /** Before the end, which shows what the last statement did. */
    void catchUp() {
        console.flush();
        if (Thread.currentThread() != thread || !heap.isFollowed || isOver) return;
        if (top != null) changes.settle(top);
        changes.catchUp();
    }

    /** A step that is no line and no call: `output`, `error`, `input`, `note` or `lab`. Any thread may make one. */
    void tell(String kind, String text, String rest) {
        boolean isMain = Thread.currentThread() == thread;
        String event = "[\"" + kind + "\"," + (isMain ? place() : 0) + "," + Text.quoted(text) + rest + "]";
        if (isMain && heap.isFollowed && top != null) changes.settle(top);
        if (isMain) step(event);
        else {
            limits.check();
            log.step(event);
        }
    }

    private void step(String event) {
        if (heap.isFollowed) changes.catchUp();
        limits.check();
        log.step(event);
    }
}
