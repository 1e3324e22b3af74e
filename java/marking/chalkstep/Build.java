package chalkstep;

import java.io.*;
import java.net.URI;
import java.util.*;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.*;

/**
 * Build JAR: compiles the sources against its own class path, and prints the errors as JSON.
 * The classes go in a jar, since a folder cannot hold every class's name in every locale.
 */
public class Build {
    public static void main(String[] words) throws IOException {
        List<JavaFileObject> sources = Source.readAll();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> faults = new DiagnosticCollector<>();
        Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
        JavaFileManager files = keepingIn(classes, compiler.getStandardFileManager(null, null, null));
        compiler.getTask(null, files, faults, List.of("-proc:none", "-sourcepath", ""), null, sources).call();

        try (ZipOutputStream jar = new ZipOutputStream(new FileOutputStream(words[0]))) {
            for (Map.Entry<String, ByteArrayOutputStream> one : classes.entrySet()) {
                jar.putNextEntry(new ZipEntry(one.getKey().replace('.', '/') + ".class"));
                one.getValue().writeTo(jar);
            }
        }
        List<Map<String, Object>> errors = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> fault : faults.getDiagnostics())
            if (fault.getKind() == Diagnostic.Kind.ERROR)
                errors.add(Map.of(
                    "source", sources.indexOf(fault.getSource()), "line", fault.getLineNumber(),
                    "code", fault.getCode(), "message", fault.getMessage(Locale.ROOT)));
        System.out.println(Json.of(Map.of("version", Runtime.version().feature(), "errors", errors)));
    }

    private static JavaFileManager keepingIn(Map<String, ByteArrayOutputStream> classes, JavaFileManager files) {
        return new ForwardingJavaFileManager<>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:///Main.class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
                    }
                };
            }
        };
    }
}
