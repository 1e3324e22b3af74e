package chalkstep.record;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Map;

/** Loads a program afresh, so that no static field outlives a run. */
final class Loader extends URLClassLoader {
    private final Map<String, byte[]> classes;
    private final boolean usesAdapter;

    /** The path has the program's jars, and the folder of its data files. */
    Loader(Map<String, byte[]> classes, List<String> path, boolean usesAdapter) throws IOException {
        super(new URL[0], Loader.class.getClassLoader());
        this.classes = classes;
        this.usesAdapter = usesAdapter;
        for (String name : path) addURL(new File(name).toURI().toURL());
    }

    boolean isOwn(String name) {
        return classes.containsKey(name);
    }

    /** Outside the assignment, a package called `battleship` is the program's own, or its jar's. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean isToResolve) throws ClassNotFoundException {
        if (!isOwn(name) && (usesAdapter || !name.startsWith("battleship."))) return super.loadClass(name, isToResolve);
        Class<?> loaded = findLoadedClass(name);
        return loaded == null ? findClass(name) : loaded;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        return bytes == null ? super.findClass(name) : defineClass(name, bytes, 0, bytes.length);
    }
}
