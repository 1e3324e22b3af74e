package chalkstep.record;

import chalkstep.plan.Effect;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** What the trace says that an array or a collection holds. */
interface Contents {
    int size();

    /** A new list of the items, or of a map's keys and values in turn. */
    List<Object> values();

    /** Takes all that it holds now. Says whether the events that it has written tell the whole change. */
    boolean update(Object[] items);

    /** Looks only where an effect can have fallen. Says whether that was enough. */
    boolean follow(Object holder, Effect effect, Object key);

    static int sizeOf(Object holder) {
        if (holder instanceof Collection) return ((Collection<?>) holder).size();
        return holder instanceof Map ? ((Map<?, ?>) holder).size() : Array.getLength(holder);
    }

    static Object[] itemsOf(Object holder, Layout.Kind kind) {
        if (kind == Layout.Kind.MAP) {
            List<Object> pairs = new ArrayList<>();
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) holder).entrySet()) {
                pairs.add(entry.getKey());
                pairs.add(entry.getValue());
            }
            return pairs.toArray();
        }
        if (holder instanceof Collection) return ((Collection<?>) holder).toArray();
        Object[] items = new Object[Array.getLength(holder)];
        for (int index = 0; index < items.length; index++) items[index] = itemOf(holder, index);
        return items;
    }

    /** `Array.get` is a native call, and costs twenty times what these do. */
    static Object itemOf(Object array, int index) {
        if (array instanceof Object[]) return ((Object[]) array)[index];
        if (array instanceof int[]) return ((int[]) array)[index];
        if (array instanceof char[]) return ((char[]) array)[index];
        if (array instanceof double[]) return ((double[]) array)[index];
        if (array instanceof boolean[]) return ((boolean[]) array)[index];
        return Array.get(array, index);
    }
}
