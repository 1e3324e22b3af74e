package chalkstep.rewrite;

import chalkstep.plan.Plan;
import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.Map;
import java.util.regex.Pattern;
import javax.lang.model.element.*;

/** Puts the recorder's own in the place of what would end the JVM, or would seed itself from the clock. */
final class Substitutes extends TreeScanner<Void, Void> {
    private static final String CHANCE = "chalkstep.record.Chance";
    private static final String EXITS = "chalkstep.record.Exits";
    private static final Map<String, String> HOMES = Map.of(
        "java.lang.System.exit", EXITS, "java.lang.Runtime.exit", EXITS, "java.lang.Runtime.halt", EXITS,
        "java.lang.Runtime.addShutdownHook", EXITS, "java.lang.Runtime.removeShutdownHook", EXITS,
        "java.lang.Math.random", CHANCE, "java.lang.StrictMath.random", CHANCE, "java.util.UUID.randomUUID", CHANCE);
    /** These leave something in the JVM that the next run would meet. */
    private static final Pattern LASTING = Pattern.compile(
        "java\\.lang\\.(IO\\.readln|Thread\\.(<init>|setDefault.*|of.*)|System\\.(setPropert.*|clearProperty"
            + "|getProperties|console))"
            + "|java\\.util\\.((Locale|TimeZone)\\.setDefault|logging\\..*|Timer\\..*|concurrent\\.Executors\\..*)"
            + "|java\\.(net|sql)\\..*|javax\\..*");

    private final Unit unit;
    private final Plan plan;

    Substitutes(Unit unit, Plan plan) {
        this.unit = unit;
        this.plan = plan;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree node, Void unused) {
        ExpressionTree select = node.getMethodSelect();
        String name = nameOf(select);
        if (HOMES.containsKey(name)) replace(select, HOMES.get(name) + "." + Unit.nameOf(select));
        Tree receiver = select instanceof MemberSelectTree ? ((MemberSelectTree) select).getExpression() : null;
        if (receiver instanceof MethodInvocationTree && nameOf(receiver).endsWith(".ThreadLocalRandom.current"))
            replace(receiver, CHANCE + ".generator()");
        if (name.equals("java.util.Collections.shuffle") && node.getArguments().size() == 1)
            unit.edits.insert(unit.end(node) - 1, "," + CHANCE + ".generator()");
        return super.visitMethodInvocation(node, unused);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree node, Void unused) {
        String name = nameOf(node);
        if (HOMES.containsKey(name)) replace(node, HOMES.get(name) + "::" + node.getName());
        return super.visitMemberReference(node, unused);
    }

    @Override
    public Void visitNewClass(NewClassTree node, Void unused) {
        String name = nameOf(node);
        String arguments = node.getArguments().toString();
        if (name.matches("java\\.util\\.(Splittable)?Random\\.<init>") && arguments.isEmpty())
            unit.edits.insert(unit.end(node) - 1, CHANCE + ".seed()");
        // The JVM's own streams are what Chalkstep speaks to it by.
        if (name.matches("java\\.io\\.File(In|Out)putStream\\.<init>")
            && arguments.matches(".*FileDescriptor\\.(in|out|err)"))
            replace(node, "java.lang.System." + arguments.replaceAll(".*\\.", ""));
        return super.visitNewClass(node, unused);
    }

    private void replace(Tree node, String code) {
        unit.edits.replace(unit.start(node), unit.end(node), code);
    }

    private String nameOf(Tree callee) {
        Element method = unit.elementOf(callee);
        String name = method instanceof ExecutableElement ? unit.ownerOf(method) + "." + method.getSimpleName() : "";
        plan.isLasting |= LASTING.matcher(name).matches();
        return name;
    }
}
