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

    /** The path has the program's jars, and the folder of its data files. */
    Loader(Map<String, byte[]> classes, List<String> path) throws IOException {
        super(new URL[0], Loader.class.getClassLoader());
        this.classes = classes;
        for (String name : path) addURL(new File(name).toURI().toURL());
    }

    boolean isOwn(String name) {
        return classes.containsKey(name);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        return bytes == null ? super.findClass(name) : defineClass(name, bytes, 0, bytes.length);
    }
}
