package chalkstep.record;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;

/** A map by identity that keeps no key alive. The JDK's maps do one or the other, and `WeakHashMap` runs `hashCode`. */
final class WeakTable<Value> {
    private static final class Link extends WeakReference<Object> {
        final int hash;
        Object value;
        Link next;

        Link(Object key, Object value, ReferenceQueue<Object> queue) {
            super(key, queue);
            this.hash = System.identityHashCode(key);
            this.value = value;
        }
    }

    private final ReferenceQueue<Object> dead = new ReferenceQueue<>();
    private Link[] links = new Link[256];
    private int size;

    @SuppressWarnings("unchecked")
    Value get(Object key) {
        if (key == null) return null;
        for (Link link = links[System.identityHashCode(key) & links.length - 1]; link != null; link = link.next)
            if (link.get() == key) return (Value) link.value;
        return null;
    }

    /** The key must be new. */
    void add(Object key, Value value) {
        for (Object link = dead.poll(); link != null; link = dead.poll()) ((Link) link).value = null;
        if (size > links.length) rebuild();
        insert(new Link(key, value, dead));
    }

    private void insert(Link link) {
        int index = link.hash & links.length - 1;
        link.next = links[index];
        links[index] = link;
        size++;
    }

    /** This is when the links of the dead go. */
    private void rebuild() {
        Link[] old = links;
        links = new Link[2 * old.length];
        size = 0;
        for (Link first : old)
            for (Link link = first, next; link != null; link = next) {
                next = link.next;
                if (link.value != null) insert(link);
            }
    }
}
