package chalkstep;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;

/** Starts a class by its URL-encoded name, since a command line carries only ASCII in every locale. */
public class Start {
    public static void main(String[] words) throws Throwable {
        callMain(classNamed(words[0]));
    }

    public static Class<?> classNamed(String encoded) throws ClassNotFoundException {
        return Class.forName(URLDecoder.decode(encoded, StandardCharsets.UTF_8));
    }

    /** Takes the forms of main that Java 25 does: static or not, with arguments or without. */
    public static void callMain(Class<?> type, String... words) throws Throwable {
        Method main;
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException other) {
            main = type.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Object owner = Modifier.isStatic(main.getModifiers()) ? null : instanceOf(type);
        Object[] values = main.getParameterCount() == 0 ? new Object[0] : new Object[] {words};
        try {
            main.invoke(owner, values);
        } catch (InvocationTargetException crash) {
            throw crash.getCause();
        }
    }

    public static Object instanceOf(Class<?> type) throws Throwable {
        return made(type.getDeclaredConstructor());
    }

    public static Object made(Constructor<?> constructor, Object... values) throws Throwable {
        constructor.setAccessible(true);
        try {
            return constructor.newInstance(values);
        } catch (InvocationTargetException crash) {
            throw crash.getCause();
        }
    }
}
