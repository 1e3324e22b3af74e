package chalkstep.record;

import chalkstep.plan.Routine;
import chalkstep.plan.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The variables of one call, and the loops that are going round in it. */
final class Locals {
    /** A loop has no `name`. */
    private static final class Slot {
        String name;
        Object value;
        int head;
        long began;
    }

    final Object[] parameters;
    private final Heap heap;
    private final int id;
    private final List<Slot> slots = new ArrayList<>(0);

    Locals(Heap heap, int id, Object[] parameters) {
        this.heap = heap;
        this.id = id;
        this.parameters = parameters;
    }

    void set(Variable variable, Routine routine, Object value) {
        if (!heap.isFollowed) return;
        if (variable.slot < 0) setParameter(routine, variable.name, value);
        else {
            while (slots.size() <= variable.slot) slots.add(null);
            Slot slot = slots.get(variable.slot);
            if (slot == null || !variable.name.equals(slot.name)) {
                forget(slots.set(variable.slot, slot = new Slot()));
                slot.name = variable.name;
            }
            slot.value = value;
            heap.write(id, Text.quoted(variable.name), value);
        }
    }

    void setParameter(Routine routine, String name, Object value) {
        parameters[routine.names.indexOf(name)] = value;
        if (heap.isFollowed) heap.write(id, Text.quoted(name), value);
    }

    void beginLoop(Variable variable, int head, long statements) {
        keep(variable.slot);
        while (slots.size() < variable.slot) slots.add(null);
        Slot loop = new Slot();
        loop.head = head;
        loop.began = statements;
        slots.add(loop);
    }

    /** Forgets the variables of the blocks that have been left. */
    void keep(int count) {
        while (slots.size() > count) forget(slots.remove(slots.size() - 1));
    }

    /** The head of the innermost loop that began before a count of statements, or 0. */
    int loopSince(long statements) {
        for (int index = slots.size() - 1; index >= 0; index--) {
            Slot slot = slots.get(index);
            if (slot != null && slot.name == null && slot.began <= statements) return slot.head;
        }
        return 0;
    }

    void addValuesTo(List<Object> values) {
        values.addAll(Arrays.asList(parameters));
        for (Slot slot : slots) if (slot != null) values.add(slot.value);
    }

    private void forget(Slot slot) {
        if (slot == null || slot.name == null || !heap.isFollowed) return;
        // A sibling block may have given the name to another slot already.
        for (Slot other : slots) if (other != null && slot.name.equals(other.name)) return;
        heap.log.change("[\"write\"," + id + "," + Text.quoted(slot.name) + "]");
    }
}
