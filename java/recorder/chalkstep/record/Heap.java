package chalkstep.record;

import chalkstep.plan.Effect;
import java.util.*;

/** Gives objects their ids, and records what they hold when they are first seen and as they change. */
final class Heap {
    /** Thrown in place of entering the user's code, which a collection may try while it is being read. */
    @SuppressWarnings("serial")
    static final class Refusal extends Error {
        Refusal() {
            super(null, null, false, false);
        }
    }

    final Log log;
    final Views views = new Views(this);
    final long mostItems;
    volatile boolean isFollowed = true;
    boolean isReading;
    /** About how many values have been compared. */
    long work;
    private final boolean isSlow;
    private final WeakTable<Known> known = new WeakTable<>();
    private final Map<String, Integer> types = new HashMap<>();
    private final Map<Layout, Integer> numbers = new HashMap<>();
    /** Each class that has been seen in use, with the object that stands for its statics if it has any. */
    private final Map<String, Known> statics = new LinkedHashMap<>();
    private final Deque<Known> unread = new ArrayDeque<>();
    private int ids;
    private int sweeps;

    Heap(Log log, Settings settings) {
        this.log = log;
        mostItems = settings.mostItems;
        isSlow = settings.isSlow;
    }

    int newId() {
        return ++ids;
    }

    Known find(Object object) {
        return known.get(object);
    }

    Known allocate(Layout layout) {
        if (!numbers.containsKey(layout)) {
            String kind = layout.kind.name().toLowerCase(Locale.ROOT);
            String type = "{\"type\":{\"name\":" + Text.quoted(layout.name) + ",\"kind\":\"" + kind + "\"}}";
            if (types.putIfAbsent(type, types.size()) == null) log.write(type);
            numbers.put(layout, types.get(type));
        }
        Known made = new Known(this, newId(), layout);
        log.change("[\"allocate\"," + made.id + "," + numbers.get(layout) + "]");
        return made;
    }

    void adopt(Object object, Known as) {
        as.become(object);
        known.add(object, as);
        views.add(as, object);
        queue(as);
    }

    String pack(Object value) {
        if (Plain.is(value)) return Plain.pack(value);
        if (!isFollowed) return Text.word(Classes.nameOf(value.getClass()));
        Known found = find(value);
        if (found == null) adopt(value, found = allocate(Layout.of(value.getClass())));
        else if (found.isRetired && !found.isQueued) views.join(found, value);
        if (found.isRetired || found.sweep != sweeps) queue(found);
        return "[" + found.id + "]";
    }

    String packAll(List<Object> values) {
        StringJoiner all = new StringJoiner(",");
        for (Object value : values) all.add(pack(value));
        return all.toString();
    }

    /** `key` is JSON. */
    void write(int id, String key, Object value) {
        log.change("[\"write\"," + id + "," + key + "," + pack(value) + "]");
    }

    /** The class must have been initialised, or be in the midst of it: reading it would otherwise start that. */
    Known staticsOf(String name) {
        if (statics.containsKey(name)) return statics.get(name);
        Class<?> type = Classes.named(name, false);
        if (type.getSuperclass() != null && Classes.isOwn(type.getSuperclass()))
            staticsOf(type.getSuperclass().getName());
        Layout layout = Layout.ofStatics(type);
        Known root = layout.names.isEmpty() ? null : allocate(layout);
        statics.put(name, root);
        if (root == null) return null;
        root.become(type);
        log.change("[\"root\"," + root.id + "]");
        queue(root);
        return root;
    }

    void queue(Known one) {
        if (one == null || one.isQueued) return;
        one.isQueued = true;
        unread.add(one);
    }

    void changed(Object object, Effect effect, Object key) {
        if (object == null) return;
        boolean wasReading = isReading;
        isReading = true;
        Known found = find(object);
        if (effect == Effect.ENTRY) views.setValueOf(object);
        else if (found != null) found.follow(effect, key);
        views.spread(object);
        isReading = wasReading;
    }

    /** Reads again all that these values and the statics lead to. Any other object is read when it is next seen. */
    void sweep(List<Object> values) {
        sweeps++;
        for (Known root : statics.values()) queue(root);
        reach(values);
    }

    /** Reads what is new or may have changed. A queue keeps the work off the stack. */
    void catchUp() {
        isReading = true;
        for (Known one = unread.poll(); one != null; one = unread.poll()) {
            boolean isBehind = one.sweep != sweeps;
            one.sweep = sweeps;
            one.read(!isSlow);
            one.isQueued = false;
            if (isBehind) reach(one.values());
        }
        isReading = false;
    }

    private void reach(List<Object> values) {
        work += 4L * values.size();
        for (Object value : values) {
            Known found = Plain.is(value) ? null : find(value);
            if (found != null && found.sweep != sweeps) queue(found);
        }
    }
}
