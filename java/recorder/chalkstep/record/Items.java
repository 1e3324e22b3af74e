package chalkstep.record;

import chalkstep.plan.Effect;
import java.util.*;

/** The copy of an array, a list or a queue. */
final class Items implements Contents {
    /** These put an item where their method's name says. A PriorityQueue does not. */
    private static final Set<Class<?>> ORDERLY =
        Set.of(ArrayList.class, LinkedList.class, ArrayDeque.class, Vector.class, Stack.class);

    private final Heap heap;
    private final int id;
    private Ring copy;

    Items(Heap heap, int id, Object[] items) {
        this.heap = heap;
        this.id = id;
        copy = new Ring(items);
    }

    @Override
    public int size() {
        return copy.size();
    }

    @Override
    public List<Object> values() {
        return new ArrayList<>(copy);
    }

    /** A change is told as one splice, or as a write for each item that differs, whichever is shorter. */
    @Override
    public boolean update(Object[] items) {
        heap.work += items.length;
        int shared = Math.min(copy.size(), items.length);
        int start = 0;
        while (start < shared && Plain.isSame(copy.get(start), items[start])) start++;
        if (start == items.length && start == copy.size()) return true;
        int tail = 0;
        while (tail < shared - start && Plain.isSame(copy.get(copy.size() - 1 - tail), items[items.length - 1 - tail]))
            tail++;
        int writes = items.length - shared;
        for (int index = start; index < shared; index++) if (!Plain.isSame(copy.get(index), items[index])) writes++;

        List<Object> now = Arrays.asList(items);
        if (copy.size() != items.length && items.length - tail - start <= writes)
            splice(start, copy.size() - tail - start, now.subList(start, items.length - tail));
        else if (writes > 8 && writes > items.length / 4) {
            copy = new Ring(items);
            return false;
        } else {
            for (int index = start; index < shared; index++) check(index, items[index]);
            if (copy.size() != items.length) splice(shared, copy.size() - shared, now.subList(shared, items.length));
        }
        copy = new Ring(items);
        return true;
    }

    @Override
    public boolean follow(Object holder, Effect effect, Object key) {
        int index = key instanceof Character ? (Character) key : key instanceof Number ? ((Number) key).intValue() : -1;
        boolean isInside = index >= 0 && index < copy.size();
        if (effect == Effect.ITEM) {
            if (isInside) check(index, Contents.itemOf(holder, index));
            return true;
        }
        if (effect == Effect.KEY || !ORDERLY.contains(holder.getClass())) return false;
        int growth = Contents.sizeOf(holder) - copy.size();
        if (growth == 0) {
            if (effect == Effect.INDEX && isInside) check(index, itemOf(holder, index));
            return true;
        }
        if (Math.abs(growth) > 1) return false;
        if (effect == Effect.FIRST || (effect == Effect.TOP && holder instanceof Deque)) index = 0;
        else if (effect != Effect.INDEX) index = growth > 0 ? copy.size() : copy.size() - 1;
        if (growth > 0) copy.add(index, itemOf(holder, index));
        else copy.remove(index);
        splice(index, growth > 0 ? 0 : 1, growth > 0 ? Collections.singletonList(copy.get(index)) : List.of());
        return true;
    }

    private static Object itemOf(Object holder, int index) {
        if (holder instanceof List) return ((List<?>) holder).get(index);
        return index == 0 ? ((Deque<?>) holder).peekFirst() : ((Deque<?>) holder).peekLast();
    }

    private void check(int index, Object value) {
        if (!Plain.isSame(copy.set(index, value), value)) heap.write(id, String.valueOf(index), value);
    }

    private void splice(int start, int removed, List<Object> added) {
        heap.log.change("[\"splice\"," + id + "," + start + "," + removed + ",[" + heap.packAll(added) + "]]");
    }
}
