package chalkstep.build;

import chalkstep.Json;
import chalkstep.build.Javac.Source;
import chalkstep.plan.Request;
import chalkstep.rewrite.Unit;
import chalkstep.rewrite.Windowless;
import com.sun.source.util.JavacTask;
import java.io.*;
import java.util.*;

/**
 * Builds a program for each line that it reads, and answers with a line of JSON. It runs none of a
 * program's code, so one JVM, in which javac has warmed up, serves every program.
 */
public final class Builder {
    private static final int KEPT = 4;

    /** The latest programs, without the sources that were added to them. */
    private final Map<List<String>, Build> builds = new LinkedHashMap<>(KEPT, 1, true);
    private Javac javac;

    public static void main(String[] words) throws IOException {
        Builder builder = new Builder();
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (String line = in.readLine(); line != null; line = in.readLine())
            System.out.println(Json.of(builder.build(new Request(line)).answer()));
    }

    private Build build(Request request) throws IOException {
        List<String> jars = request.all("jar");
        if (javac == null || !javac.jars.equals(jars)) {
            if (javac != null) javac.close();
            javac = new Javac(jars);
        }
        List<String> key = new ArrayList<>(jars);
        for (String name : List.of("routine", "source")) key.addAll(request.all(name));
        if (!builds.containsKey(key)) {
            List<Source> sources = sourcesOf(request.all("source"));
            List<String> routine = request.all("routine");
            if (!routine.isEmpty()) sources.set(0, windowless(sources.get(0), routine));
            builds.put(key, new Build().with(sources, javac));
            if (builds.size() > KEPT) builds.remove(builds.keySet().iterator().next());
        }
        return builds.get(key).with(sourcesOf(request.all("added")), javac);
    }

    /** Each name is followed by its text. */
    private static List<Source> sourcesOf(List<String> words) {
        List<Source> sources = new ArrayList<>();
        for (int index = 0; index < words.size(); index += 2)
            sources.add(new Source(words.get(index), words.get(index + 1)));
        return sources;
    }

    private Source windowless(Source source, List<String> routine) throws IOException {
        List<Object> errors = new ArrayList<>();
        JavacTask task = javac.task(List.of(source), Map.of(), errors::add);
        Unit unit = new Unit(task, task.parse().iterator().next(), 0, source.text);
        return errors.isEmpty() ? new Source(source.name, Windowless.of(unit, routine.get(0), routine.get(1))) : source;
    }
}
