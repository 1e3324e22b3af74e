package chalkstep.rewrite;

import chalkstep.plan.Plan;
import chalkstep.plan.Routine;
import java.util.*;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;

/** All that rewriting has numbered so far. Sources that are added to a program go on from a copy. */
public final class Tables {
    public final Plan plan;
    /** By routine: what the trace says of it. */
    public final List<Map<String, Object>> routines;
    private final Map<String, Routine> constructors;

    public Tables() {
        plan = new Plan();
        plan.newPlace();
        routines = new ArrayList<>();
        constructors = new HashMap<>();
    }

    public Tables(Tables base) {
        plan = base.plan.copy();
        routines = new ArrayList<>(base.routines);
        constructors = new HashMap<>(base.constructors);
    }

    Routine newRoutine(Routine.Kind kind, String home) {
        Routine routine = plan.newRoutine();
        routine.kind = kind;
        routine.home = home;
        routines.add(Map.of("name", "", "owner", "", "parameters", List.of(), "markers", List.of()));
        return routine;
    }

    void addConstructor(Unit unit, ExecutableElement constructor) {
        constructors.put(keyOf(unit, constructor), newRoutine(Routine.Kind.CONSTRUCTOR, unit.ownerOf(constructor)));
    }

    /** Null unless the constructor is recorded. */
    Routine constructor(Unit unit, ExecutableElement constructor) {
        return constructors.get(keyOf(unit, constructor));
    }

    private static String keyOf(Unit unit, ExecutableElement constructor) {
        return constructor.getParameters().stream()
            .map(parameter -> unit.types.erasure(parameter.asType()).toString())
            .collect(Collectors.joining(",", unit.ownerOf(constructor) + "(", ")"));
    }
}
