package chalkstep.record;

import java.util.AbstractList;
import java.util.RandomAccess;

/** A list that grows and shrinks cheaply at both ends, as the copy of a queue must. */
final class Ring extends AbstractList<Object> implements RandomAccess {
    private Object[] cells;
    private int head;
    private int size;

    Ring(Object[] items) {
        cells = new Object[Math.max(4, 2 * Integer.highestOneBit(items.length))];
        size = items.length;
        System.arraycopy(items, 0, cells, 0, size);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Object get(int index) {
        return cells[head + index & cells.length - 1];
    }

    @Override
    public Object set(int index, Object value) {
        Object was = get(index);
        cells[head + index & cells.length - 1] = value;
        return was;
    }

    @Override
    public void add(int index, Object value) {
        if (size == cells.length) {
            cells = toArray(new Object[2 * size]);
            head = 0;
        }
        if (index == 0) head = head - 1 & cells.length - 1;
        else for (int at = size; at > index; at--) set(at, get(at - 1));
        size++;
        set(index, value);
    }

    @Override
    public Object remove(int index) {
        Object was = set(index, null);
        if (index == 0) head = head + 1 & cells.length - 1;
        else for (int at = index + 1; at < size; at++) set(at - 1, set(at, null));
        size--;
        return was;
    }
}
