package chalkstep.record;

import chalkstep.plan.Effect;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.Buffer;
import java.util.*;

/**
 * Finds what else changes with an object: the collection behind an iterator, a `subList` or a `keySet`,
 * the array behind `Arrays.asList`, and the other views of each. No interface tells that, so it follows
 * the JDK's own fields by their types, and depends on none of their names.
 */
final class Views {
    /** A program that makes a view at each call would otherwise have more to read at each change. */
    private static final int MOST_FOLLOWED = 16;
    private static final int LARGEST_FOLLOWED = 1000;
    private static final int DEEPEST = 8;
    private static final List<Class<?>> BACKINGS =
        List.of(Collection.class, Map.class, Iterator.class, Appendable.class);

    private static final ClassValue<List<Field>> WAYS_BACK = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> ways = new ArrayList<>();
            boolean isHolder = Map.class.isAssignableFrom(type) || List.class.isAssignableFrom(type);
            if (!Classes.isJdk(type) || (isHolder && Modifier.isPublic(type.getModifiers()))) return ways;
            boolean wrapsArray = type.getEnclosingClass() == Arrays.class || Buffer.class.isAssignableFrom(type);
            for (Class<?> one = type; one != null && one != AbstractMap.class; one = one.getSuperclass())
                for (Field field : one.getDeclaredFields()) {
                    boolean leadsBack = wrapsArray && field.getType().isArray();
                    for (Class<?> backing : BACKINGS) leadsBack |= backing.isAssignableFrom(field.getType());
                    if (leadsBack && !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
                        ways.add(field);
                }
            return ways;
        }
    };

    private final Heap heap;
    /** By the object that really holds the items. */
    private final WeakTable<List<Known>> families = new WeakTable<>();
    private final List<Known> maps = new ArrayList<>();
    /** The entries that the program holds, by their keys. */
    private final Map<Object, Set<Known>> entries = new HashMap<>();

    Views(Heap heap) {
        this.heap = heap;
    }

    void add(Known known, Object object) {
        if (known.layout.kind == Layout.Kind.MAP) maps.add(known);
        join(known, object);
    }

    void join(Known known, Object object) {
        Object core = known.layout.kind == Layout.Kind.OBJECT ? object : coreOf(object);
        if (core == object) return;
        List<Known> family = families.get(core);
        if (family == null) families.add(core, family = new ArrayList<>());
        family.add(known);
    }

    /** An object may have changed: so may all of its family. */
    void spread(Object object) {
        Object core = coreOf(object);
        if (core != object) heap.queue(heap.find(core));
        List<Known> family = families.get(core);
        if (family == null) return;
        for (int index = family.size() - 1, left = MOST_FOLLOWED; index >= 0; index--) {
            Known member = family.get(index);
            Object view = member.object();
            if (view == object) continue;
            // A HashSet or a TreeSet keeps its items in a map, and is no mere view of it.
            boolean isHolder = view != null && Modifier.isPublic(view.getClass().getModifiers()) && index == 0;
            if (isHolder || (left-- > 0 && member.size() <= LARGEST_FOLLOWED)) heap.queue(member);
            else family.remove(index).retire();
        }
    }

    /** An entry does not know its map, so each map that has its key is asked. */
    void setValueOf(Object entry) {
        heap.queue(heap.find(entry));
        if (entry == null || !Classes.isJdk(entry.getClass())) return;
        Object key = ((Map.Entry<?, ?>) entry).getKey();
        heap.work += maps.size();
        for (Known map : maps) if (map.hasKey(key)) heap.changed(map.object(), Effect.KEY, key);
        entryChanged(key);
    }

    void noteEntry(Known entry, Object key) {
        Object token = tokenOf(key);
        if (!entries.containsKey(token)) entries.put(token, new LinkedHashSet<>());
        entries.get(token).add(entry);
    }

    void entryChanged(Object key) {
        if (!entries.isEmpty()) for (Known entry : entries.getOrDefault(tokenOf(key), Set.of())) heap.queue(entry);
    }

    private static Object tokenOf(Object key) {
        return Plain.is(key) ? key : (Object) System.identityHashCode(key);
    }

    private static Object coreOf(Object object) {
        Object core = object;
        for (int depth = 0; depth < DEEPEST; depth++) {
            Object next = null;
            for (Field way : WAYS_BACK.get(core.getClass())) if (next == null) next = Classes.read(way, core);
            if (next == null) break;
            core = next;
        }
        return core;
    }
}
