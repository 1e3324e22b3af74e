package chalkstep.build;

import chalkstep.build.Javac.Source;
import chalkstep.plan.Image;
import chalkstep.plan.Place;
import chalkstep.rewrite.*;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.util.*;
import javax.tools.*;

/** Some sources, rewritten and compiled on top of others; or else javac's errors in them as they were written. */
final class Build {
    final List<Map<String, Object>> errors = new ArrayList<>();
    private Tables tables = new Tables();
    private Map<String, byte[]> classes = new HashMap<>();
    private int files;

    Build with(List<Source> sources, Javac javac) throws IOException {
        if (sources.isEmpty() || !errors.isEmpty()) return this;
        Build build = new Build();
        build.files = files + sources.size();
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        JavacTask task = javac.task(sources, classes, said);
        List<Unit> units = new ArrayList<>();
        for (CompilationUnitTree tree : task.parse())
            units.add(new Unit(task, tree, files + units.size(), sources.get(units.size()).text));
        if (errorsIn(said).isEmpty()) task.analyze();
        if (!errorsIn(said).isEmpty()) return build.failing(said);

        Rewriting rewriting = new Rewriting(units, tables);
        while (true) {
            List<Source> rewritten = new ArrayList<>();
            for (String text : rewriting.texts()) rewritten.add(new Source(sources.get(rewritten.size()).name, text));
            build.tables = rewriting.tables;
            build.classes = new HashMap<>(classes);
            said = new DiagnosticCollector<>();
            if (javac.task(rewritten, build.classes, said).call()) return build;
            Map<Unit, List<Long>> lines = new LinkedHashMap<>();
            for (Diagnostic<? extends JavaFileObject> error : errorsIn(said)) {
                Unit unit = units.get(Math.max(0, rewritten.indexOf(error.getSource())));
                lines.computeIfAbsent(unit, key -> new ArrayList<>()).add(error.getLineNumber());
            }
            // Some errors, such as a method's being too large, are found only as the classes are written.
            if (!rewriting.spare(lines)) return build.failing(said);
        }
    }

    /** src/node/java/builder.ts describes this. */
    Map<String, Object> answer() throws IOException {
        if (!errors.isEmpty()) return Map.of("errors", errors);
        List<List<Integer>> places = new ArrayList<>();
        for (Place place : tables.plan.places) places.add(List.of(place.file, place.line, place.column));
        String image = Base64.getEncoder().encodeToString(new Image(tables.plan, classes).toBytes());
        return Map.of("places", places, "routines", tables.routines, "warnings", tables.plan.notes, "image", image);
    }

    private static List<Diagnostic<? extends JavaFileObject>> errorsIn(DiagnosticCollector<JavaFileObject> said) {
        List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>(said.getDiagnostics());
        errors.removeIf(one -> one.getKind() != Diagnostic.Kind.ERROR);
        return errors;
    }

    private Build failing(DiagnosticCollector<JavaFileObject> said) {
        for (Diagnostic<? extends JavaFileObject> error : errorsIn(said)) {
            Source source = error.getSource() instanceof Source ? (Source) error.getSource() : new Source("", "");
            // javac's own column counts a tab as eight.
            int position = (int) Math.max(0, error.getPosition());
            int column = position - source.text.lastIndexOf('\n', position - 1);
            errors.add(Map.of(
                "file", source.name, "line", Math.max(0, error.getLineNumber()), "column", column,
                "message", error.getMessage(Locale.ROOT)));
        }
        return this;
    }
}
