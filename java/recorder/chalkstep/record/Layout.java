package chalkstep.record;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.*;
import java.util.concurrent.atomic.*;

/** How the objects of one class are shown: their kind, and their fields. Nothing here runs the user's code. */
final class Layout {
    enum Kind { OBJECT, LIST, SET, MAP, FUNCTION }

    /** The one field that shows what a class of the JDK holds. */
    private enum Summary { NONE, TEXT, MESSAGE, NAME, VALUE, ENTRY }

    private static final Field MESSAGE = Classes.opened(Throwable.class, "detailMessage");
    private static final Field CAUSE = Classes.opened(Throwable.class, "cause");
    private static final Set<Class<?>> WITH_VALUE = Set.of(
        Optional.class, AtomicReference.class, AtomicInteger.class, AtomicLong.class, AtomicBoolean.class,
        OptionalInt.class, OptionalDouble.class, OptionalLong.class, BitSet.class, Date.class);
    private static final ClassValue<Layout> OF_INSTANCES = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            return new Layout(type, false);
        }
    };

    final String name;
    final Kind kind;
    final List<String> names = new ArrayList<>();
    /** The field that holds the object which encloses an inner one. */
    Field outer;
    private final Summary summary;
    private final List<Field> fields = new ArrayList<>();

    private Layout(Class<?> type, boolean isStatic) {
        Class<?> base = type;
        while (!isStatic && Classes.isOwn(base)) base = base.getSuperclass();
        name = Classes.nameOf(type);
        kind = isStatic || Classes.isLambda(type) ? Kind.FUNCTION : kindOf(base);
        summary = isStatic ? Summary.NONE : summaryOf(type, base);
        if (summary == Summary.ENTRY) names.addAll(List.of("key", "value"));
        else if (summary != Summary.NONE) names.add(summary.name().toLowerCase(Locale.ROOT));
        if (isStatic) addFields(type, true);
        else if (kind != Kind.FUNCTION) addInherited(type);
    }

    static Layout of(Class<?> type) {
        return OF_INSTANCES.get(type);
    }

    static Layout ofStatics(Class<?> type) {
        return new Layout(type, true);
    }

    static String messageOf(Throwable error) {
        return Classes.isJdk(error.getClass()) ? error.getMessage() : (String) Classes.read(MESSAGE, error);
    }

    static Throwable causeOf(Throwable error) {
        Throwable cause = Classes.isJdk(error.getClass()) ? error.getCause() : (Throwable) Classes.read(CAUSE, error);
        return cause == error ? null : cause;
    }

    static void setMessage(Throwable error, String message) {
        Classes.write(MESSAGE, error, message);
    }

    boolean isEntry() {
        return summary == Summary.ENTRY;
    }

    Object[] read(Object object) {
        Object[] values = new Object[names.size()];
        if (summary == Summary.ENTRY) {
            values[0] = ((Map.Entry<?, ?>) object).getKey();
            values[1] = ((Map.Entry<?, ?>) object).getValue();
        } else if (summary != Summary.NONE) values[0] = summarise(object);
        int index = values.length - fields.size();
        for (Field field : fields) values[index++] = Classes.read(field, object);
        return values;
    }

    /** What an object holds before any constructor has run. */
    Object[] defaults() {
        Object[] values = new Object[names.size()];
        int index = values.length - fields.size();
        for (Field field : fields) values[index++] = Array.get(Array.newInstance(field.getType(), 1), 0);
        return values;
    }

    private Object summarise(Object object) {
        if (summary == Summary.TEXT) return Plain.beginningOf((CharSequence) object);
        if (summary == Summary.MESSAGE) return messageOf((Throwable) object);
        if (summary == Summary.NAME) return ((Enum<?>) object).name();
        if (object instanceof Optional) return ((Optional<?>) object).orElse(null);
        if (object instanceof AtomicReference) return ((AtomicReference<?>) object).get();
        if (object instanceof Number) return ((Number) object).longValue();
        return new Plain.Word(Text.shortened(object.toString(), Plain.LONGEST_TEXT));
    }

    /**
     * A collection that the user or a jar wrote is an object like any other: to ask it anything would run
     * their code.
     */
    private static Kind kindOf(Class<?> base) {
        if (base.isArray()) return Kind.LIST;
        if (!Classes.isJdk(base) || Modifier.isAbstract(base.getModifiers())) return Kind.OBJECT;
        if (Map.class.isAssignableFrom(base)) return Kind.MAP;
        if (Set.class.isAssignableFrom(base)) return Kind.SET;
        return Collection.class.isAssignableFrom(base) ? Kind.LIST : Kind.OBJECT;
    }

    private static Summary summaryOf(Class<?> type, Class<?> base) {
        if (type == StringBuilder.class || type == StringBuffer.class) return Summary.TEXT;
        if (Throwable.class.isAssignableFrom(type)) return Summary.MESSAGE;
        if (base == Enum.class) return Summary.NAME;
        if (Classes.isJdk(type) && Map.Entry.class.isAssignableFrom(type)) return Summary.ENTRY;
        return WITH_VALUE.contains(type) ? Summary.VALUE : Summary.NONE;
    }

    private void addInherited(Class<?> type) {
        if (type.getSuperclass() != null) addInherited(type.getSuperclass());
        addFields(type, false);
    }

    /** Of a library's class, only what it makes public is shown, as a Point's `x` and `y` are. */
    private void addFields(Class<?> type, boolean isStatic) {
        boolean isOwn = Classes.isOwn(type);
        for (Field field : isOwn ? type.getDeclaredFields() : type.getFields()) {
            boolean isWanted = field.getDeclaringClass() == type && Modifier.isStatic(field.getModifiers()) == isStatic;
            if (!isWanted || field.isEnumConstant() || !field.trySetAccessible()) continue;
            String name = field.getName();
            if (name.startsWith("this$")) outer = field;
            // A local class keeps the variables that it uses in fields that the compiler makes.
            if (name.startsWith("val$")) name = name.substring("val$".length());
            else if (field.isSynthetic()) continue;
            if (name.startsWith("$")) continue;
            int hidden = names.indexOf(name);
            if (hidden >= 0) names.set(hidden, "super." + name);
            names.add(name);
            fields.add(field);
        }
    }
}
