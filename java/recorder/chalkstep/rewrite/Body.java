package chalkstep.rewrite;

import chalkstep.plan.*;
import java.util.*;
import javax.lang.model.element.Element;

/** What holds at the point that the rewriter has reached within one routine. */
final class Body {
    static final String PROBE = "chalkstep.record.Probe";

    final Routine routine;
    final Map<Element, Variable> variables = new HashMap<>();
    final Deque<Loops.Open> loops = new ArrayDeque<>();
    final Markers markers;
    /** The code that gives its `Frame`. */
    String frame;
    /** That of the running statement. */
    Place place = new Place();
    int slots;
    int level;
    boolean hasThis;
    /** As it is written, for a method. */
    String returnType;
    private final Unit unit;
    private final Plan plan;

    Body(Unit unit, Plan plan, Routine routine, boolean hasThis) {
        this.unit = unit;
        this.plan = plan;
        this.routine = routine;
        this.hasThis = hasThis;
        markers = new Markers(unit);
        frame = frameName();
    }

    String frameName() {
        return "$frame" + routine.number;
    }

    Place placeAt(int position) {
        Place made = plan.newPlace();
        made.file = unit.file;
        made.line = unit.lineAt(position);
        made.column = position - (int) unit.tree.getLineMap().getStartPosition(made.line) + 1;
        made.slots = slots;
        made.level = level;
        if (level > 0) made.flags = place.flags & Place.RETURNS;
        return made;
    }

    /** Begins a statement, and gives the probe for it. */
    String step(int position) {
        place = placeAt(position);
        return at(place);
    }

    String at(Place where) {
        return frame + ".at(" + where.number + ");";
    }

    void addParameter(Element parameter) {
        String name = parameter.getSimpleName().toString();
        if (name.isEmpty()) return;
        routine.names.add(name);
        variables.put(parameter, plan.newVariable(name, -1));
    }

    Variable declare(Element local) {
        Variable variable = plan.newVariable(local == null ? "" : local.getSimpleName().toString(), slots++);
        variables.put(local, variable);
        return variable;
    }

    /** The call of a probe that takes a variable and its value. A variable called `_` has no name, and no value. */
    String tell(String probe, Variable variable) {
        return frame + "." + probe + "(" + variable.number + "," + variable.name + ")";
    }

    /** The statements that declare some variables to the recorder. */
    String declareAll(List<? extends Element> locals) {
        StringBuilder code = new StringBuilder();
        for (Element local : locals)
            if (local.getSimpleName().length() > 0) code.append(tell("set", declare(local))).append(';');
        return code.toString();
    }
}
