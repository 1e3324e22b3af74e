package chalkstep.record;

import chalkstep.plan.Effect;
import java.util.*;

/** The copy of a map or a set. In a set, each value is its key. */
final class Entries implements Contents {
    /** A larger one shows a new key last, wherever it belongs: the trace can place it only by telling all again. */
    private static final int MOST_IN_ORDER = 64;
    /** In these, a method that is given a key changes no other. */
    private static final Set<Class<?>> ORDERLY =
        Set.of(HashMap.class, TreeMap.class, LinkedHashMap.class, HashSet.class, TreeSet.class, LinkedHashSet.class);

    /** A key that is compared as it is shown, so that the user's `equals` is not run. */
    private static final class Key {
        final Object value;

        Key(Object value) {
            this.value = value;
        }

        @Override
        public boolean equals(Object other) {
            return Plain.isSame(value, ((Key) other).value);
        }

        @Override
        public int hashCode() {
            return Plain.is(value) ? Objects.hashCode(value) : System.identityHashCode(value);
        }
    }

    private final Heap heap;
    private final int id;
    private final boolean isMap;
    private final boolean isSorted;
    private Map<Key, Object> copy;
    private boolean isOutOfOrder;

    Entries(Heap heap, Known known, Object[] items) {
        this.heap = heap;
        id = known.id;
        isMap = known.layout.kind == Layout.Kind.MAP;
        isSorted = known.object() instanceof SortedMap || known.object() instanceof SortedSet;
        copy = copyOf(items);
    }

    @Override
    public int size() {
        return copy.size();
    }

    boolean has(Object key) {
        return copy.containsKey(new Key(key));
    }

    @Override
    public List<Object> values() {
        List<Object> all = new ArrayList<>();
        for (Map.Entry<Key, Object> entry : copy.entrySet()) {
            if (isMap) all.add(entry.getKey().value);
            all.add(entry.getValue());
        }
        return all;
    }

    @Override
    public boolean update(Object[] items) {
        heap.work += 4L * items.length;
        if (isAsItWas(items)) return true;
        heap.work += 16L * items.length;
        Map<Key, Object> now = copyOf(items);
        for (Key key : new ArrayList<>(copy.keySet())) if (!now.containsKey(key)) remove(key);
        for (Map.Entry<Key, Object> entry : now.entrySet()) put(entry.getKey(), entry.getValue());
        if (copy.size() > MOST_IN_ORDER) {
            if (isSorted && !isOutOfOrder && !isAsItWas(items)) admitDisorder();
            return true;
        }
        boolean isInOrder = !isOutOfOrder && isAsItWas(items);
        copy = now;
        isOutOfOrder = false;
        return isInOrder;
    }

    @Override
    public boolean follow(Object holder, Effect effect, Object value) {
        boolean isByKey = effect == Effect.KEY || effect == Effect.ADD;
        if (!isByKey || copy.size() <= MOST_IN_ORDER + 1 || !ORDERLY.contains(holder.getClass())) return false;
        int growth = Contents.sizeOf(holder) - copy.size();
        if (growth == 0 && !isMap) return true;
        Key key = new Key(value);
        // The collection may hold an equal key in place of this one, which only reading it all can find.
        if (Math.abs(growth) > 1 || copy.containsKey(key) == growth > 0) return false;
        if (growth < 0) remove(key);
        else put(key, isMap ? ((Map<?, ?>) holder).get(value) : value);
        if (growth > 0 && isSorted && !isOutOfOrder) admitDisorder();
        return true;
    }

    private boolean isAsItWas(Object[] items) {
        if (items.length != (isMap ? 2 : 1) * copy.size()) return false;
        int index = 0;
        for (Map.Entry<Key, Object> entry : copy.entrySet()) {
            if (isMap && !Plain.isSame(entry.getKey().value, items[index++])) return false;
            if (!Plain.isSame(entry.getValue(), items[index++])) return false;
        }
        return true;
    }

    private Map<Key, Object> copyOf(Object[] items) {
        Map<Key, Object> entries = new LinkedHashMap<>();
        for (int index = 0; index < items.length; index++)
            entries.put(new Key(items[index]), items[isMap ? ++index : index]);
        return entries;
    }

    private void put(Key key, Object value) {
        boolean isNew = !copy.containsKey(key);
        if (Plain.isSame(copy.put(key, value), value) && !isNew) return;
        heap.log.change("[\"put\"," + id + "," + heap.pack(key.value) + "," + heap.pack(value) + "]");
        heap.views.entryChanged(key.value);
    }

    private void remove(Key key) {
        copy.remove(key);
        heap.log.change("[\"put\"," + id + "," + heap.pack(key.value) + "]");
        heap.views.entryChanged(key.value);
    }

    private void admitDisorder() {
        isOutOfOrder = true;
        heap.write(id, "\"order\"", new Plain.Word("shown as added, not as sorted"));
    }
}
