package chalkstep.record;

import java.lang.reflect.*;
import java.util.*;

/** Whose a class is, and what it is called. */
final class Classes {
    /** That of the run which is under way. */
    static Loader loader;

    private Classes() {}

    static boolean isOwn(Class<?> type) {
        return type.getClassLoader() == loader && loader.isOwn(type.getName());
    }

    static boolean isJdk(Class<?> type) {
        return type.getModule().isNamed();
    }

    static boolean isLambda(Class<?> type) {
        return type.isSynthetic() && type.getName().contains("$$Lambda");
    }

    /** A class with no name goes by what it extends or implements. */
    static String nameOf(Class<?> type) {
        // What `List.of` gives has a name of no use, as `List12`.
        if (type.getName().startsWith("java.util.") && !Modifier.isPublic(type.getModifiers()))
            for (Class<?> kind : List.of(List.class, Set.class, Map.class))
                if (kind.isAssignableFrom(type)) return kind.getSimpleName();
        if (!isLambda(type) && !type.isAnonymousClass()) return type.getSimpleName();
        return nameOf(type.getInterfaces().length > 0 ? type.getInterfaces()[0] : type.getSuperclass());
    }

    static Class<?> named(String name, boolean isToInitialise) {
        try {
            return Class.forName(name, isToInitialise, loader);
        } catch (ClassNotFoundException error) {
            throw new IllegalStateException(error);
        }
    }

    /** A private field of the JDK's. The JVM's flags have opened its package. */
    static Field opened(Class<?> type, String name) {
        try {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException error) {
            throw new IllegalStateException(error);
        }
    }

    static void write(Field field, Object holder, Object value) {
        try {
            field.set(holder, value);
        } catch (IllegalAccessException error) {
            throw new IllegalStateException(error);
        }
    }

    static Object read(Field field, Object holder) {
        try {
            return field.get(holder);
        } catch (IllegalAccessException error) {
            throw new IllegalStateException(error);
        }
    }
}
