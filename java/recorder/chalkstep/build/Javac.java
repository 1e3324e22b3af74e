package chalkstep.build;

import com.sun.source.util.JavacTask;
import java.io.*;
import java.net.URI;
import java.util.*;
import javax.tools.*;

/** The JDK's compiler, with sources and classes in memory, so that neither a file's name nor the locale matters. */
final class Javac {
    static final class Source extends SimpleJavaFileObject {
        final String name;
        final String text;

        Source(String name, String text) {
            super(URI.create("memory:///Source.java"), Kind.SOURCE);
            this.name = name;
            this.text = text;
        }

        @Override
        public String getName() {
            return name.substring(name.lastIndexOf('/') + 1);
        }

        /** Stack traces take the file's name from here. */
        @Override
        public URI toUri() {
            try {
                return new URI("memory", null, "/" + getName(), null);
            } catch (java.net.URISyntaxException error) {
                throw new IllegalStateException(error);
            }
        }

        @Override
        public CharSequence getCharContent(boolean ignoresEncodingErrors) {
            return text;
        }

        /** As `java Main.java` does, this lets a public class stand in a file of any name. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info") || getName().startsWith(simpleName);
        }
    }

    private static final class Compiled extends SimpleJavaFileObject {
        final String name;
        final Map<String, byte[]> classes;

        Compiled(String name, Map<String, byte[]> classes) {
            super(URI.create("memory:///Compiled.class"), Kind.CLASS);
            this.name = name;
            this.classes = classes;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(classes.get(name));
        }

        @Override
        public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override
                public void close() {
                    classes.put(name, toByteArray());
                }
            };
        }
    }

    /** With `-g`, an exception names the variable that was null, as it does in an editor. */
    private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-Xlint:none", "-nowarn", "-implicit:none");

    final List<String> jars;
    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);

    Javac(List<String> jars) throws IOException {
        this.jars = jars;
        List<File> path = new ArrayList<>();
        for (String jar : jars) path.add(new File(jar));
        path.add(new File(System.getProperty("java.class.path")));
        files.setLocation(StandardLocation.CLASS_PATH, path);
        files.setLocation(StandardLocation.SOURCE_PATH, List.of());
    }

    /** The task compiles against `classes`, and adds to them. */
    JavacTask task(List<Source> sources, Map<String, byte[]> classes, DiagnosticListener<JavaFileObject> listener) {
        JavaFileManager inMemory = new ForwardingJavaFileManager<JavaFileManager>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject source) {
                return new Compiled(name, classes);
            }

            @Override
            public Iterable<JavaFileObject> list(
                Location location, String home, Set<JavaFileObject.Kind> kinds, boolean isDeep)
                    throws IOException {
                Iterable<JavaFileObject> onDisk = super.list(location, home, kinds, isDeep);
                if (location != StandardLocation.CLASS_PATH) return onDisk;
                List<JavaFileObject> all = new ArrayList<>();
                for (String name : classes.keySet())
                    if (name.substring(0, Math.max(0, name.lastIndexOf('.'))).equals(home))
                        all.add(new Compiled(name, classes));
                onDisk.forEach(all::add);
                return all;
            }

            @Override
            public String inferBinaryName(Location location, JavaFileObject file) {
                return file instanceof Compiled ? ((Compiled) file).name : super.inferBinaryName(location, file);
            }
        };
        return (JavacTask) compiler.getTask(Writer.nullWriter(), inMemory, listener, OPTIONS, null, sources);
    }

    void close() throws IOException {
        files.close();
    }
}
