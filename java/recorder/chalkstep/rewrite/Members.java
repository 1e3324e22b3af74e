package chalkstep.rewrite;

import static chalkstep.rewrite.Body.PROBE;

import chalkstep.plan.Place;
import chalkstep.plan.Routine;
import com.sun.source.tree.*;
import java.util.*;
import java.util.regex.Pattern;
import javax.lang.model.element.*;

/** Rewrites a class: its methods, its initialisers, and the members that it has without saying so. */
final class Members {
    /** These would show a `hashCode` that the program did not write. */
    private static final Pattern SEES_HASHING = Pattern.compile("identityHashCode|get(Declared)?Methods");

    private final Rewriter rewriter;
    /** The class that is being rewritten. */
    TypeElement type;
    /** The classes so far that code can name, which an anonymous one and a compact source file's are not. */
    final Set<Element> nameable = new HashSet<>();

    Members(Rewriter rewriter) {
        this.rewriter = rewriter;
    }

    static boolean isRecordedConstructor(Unit unit, ClassTree owner, Tree member) {
        if (!(member instanceof MethodTree) || !((MethodTree) member).getName().contentEquals("<init>")) return false;
        return unit.isWritten(member)
            || (owner.getSimpleName().length() > 0 && owner.getKind() != Tree.Kind.ENUM && hasBraces(unit, owner));
    }

    /** The class of a compact source file has none. */
    private static boolean hasBraces(Unit unit, ClassTree node) {
        return unit.isWritten(node) && node.getMembers().stream()
            .noneMatch(member -> unit.isWritten(member) && unit.start(member) <= unit.start(node));
    }

    void rewrite(ClassTree node) {
        Unit unit = rewriter.unit;
        TypeElement outerType = type;
        Body outer = rewriter.body;
        type = (TypeElement) unit.elementOf(node);
        boolean hasBraces = node.getSimpleName().length() == 0 || hasBraces(unit, node);
        if (hasBraces && node.getSimpleName().length() > 0) nameable.add(type);
        if (nameable.contains(type) && node.getKind() != Tree.Kind.ENUM) addImplied(node);
        Map<Boolean, Body> initialisers = new HashMap<>();
        Map<Boolean, Tree> lasts = new HashMap<>();
        for (Tree member : node.getMembers()) if (isInitialiser(member)) lasts.put(isStatic(member), member);
        boolean takesBlocks = hasBraces && !type.getKind().isInterface();
        int begun = -1;
        for (Tree member : node.getMembers()) {
            rewriter.body = null;
            if (rewriter.spared.contains(member)) continue;
            if (member instanceof ClassTree) rewriter.scan(member);
            else if (member instanceof MethodTree && unit.isWritten(member))
                rewriter.routines.method((MethodTree) member);
            else if (isConstantOfEnum(member)) {
                rewriter.body = newInitialiser(member, true);
                rewriter.body.frame = PROBE + ".idle()";
                rewriter.scan(((VariableTree) member).getInitializer());
            } else if (isInitialiser(member)) {
                boolean isStatic = isStatic(member);
                rewriter.body = initialisers.computeIfAbsent(isStatic, key -> newInitialiser(member, key));
                // The fields of one declaration all begin where it does.
                initialise(member, unit.start(member) != begun, lasts.get(isStatic) == member, takesBlocks);
                begun = unit.start(member);
            }
        }
        type = outerType;
        rewriter.body = outer;
    }

    private void addImplied(ClassTree node) {
        Unit unit = rewriter.unit;
        int inside = unit.find('{', unit.start(node)) + 1;
        for (Tree member : node.getMembers())
            if (!unit.isWritten(member) && isRecordedConstructor(unit, node, member))
                unit.edits.insert(inside, rewriter.routines.impliedConstructor(node, (MethodTree) member));
        boolean isRoot = node.getKind() == Tree.Kind.CLASS && node.getExtendsClause() == null;
        boolean hasOwn =
            type.getEnclosedElements().stream().anyMatch(one -> one.getSimpleName().contentEquals("hashCode"));
        if (isRoot && !hasOwn && !SEES_HASHING.matcher(unit.text).find())
            unit.edits.insert(inside, "public int hashCode(){return chalkstep.record.Chance.hash(this);}");
    }

    private Body newInitialiser(Tree first, boolean isStatic) {
        Routine routine = rewriter.tables.newRoutine(Routine.Kind.INITIALISER, rewriter.unit.binaryName(type));
        Body body = new Body(rewriter.unit, rewriter.tables.plan, routine, !isStatic);
        routine.place = routine.end = body.placeAt(rewriter.unit.start(first)).number;
        // In a class with no name, they are all the constructor that there is.
        String name = type.getSimpleName().length() == 0 ? Routines.nameOf(type) : "initialiser";
        rewriter.routines.describe(body, isStatic ? "static initialiser" : name, 0);
        return body;
    }

    private void initialise(Tree member, boolean isFirst, boolean isLast, boolean takesBlocks) {
        Unit unit = rewriter.unit;
        Body body = rewriter.body;
        String which = "(" + body.routine.number + (body.hasThis ? ",this)" : ",null)");
        int end = unit.end(member);
        if (member instanceof BlockTree) {
            body.frame = body.frameName();
            String opening = "chalkstep.record.Frame " + body.frame + "=" + PROBE + ".initialiser" + which + ";";
            unit.edits.insert(unit.find('{', unit.start(member)) + 1, opening);
            rewriter.statements.block((BlockTree) member);
        } else {
            body.frame = PROBE + ".initialiser" + which;
            if (isFirst) rewriter.before(member, asMember(body.step(unit.start(member)), takesBlocks));
            body.place.flags |= Place.CHANGES_SELF;
            body.frame = PROBE + ".top()";
            rewriter.scan(((VariableTree) member).getInitializer());
            body.slots = 0;
            end = unit.find(';', end - 1) + 1;
        }
        if (!isLast) return;
        body.routine.end = body.placeAt(end - 1).number;
        unit.edits.insert(end, asMember(PROBE + ".initialised" + which + ";", takesBlocks));
    }

    /** Where Java allows no block, a field runs the probe. */
    private String asMember(String probe, boolean takesBlocks) {
        String modifier = rewriter.body.hasThis ? " " : " static ";
        if (takesBlocks) return modifier + "{" + probe + "}";
        return modifier + "boolean $step" + rewriter.tables.plan.places.size() + "=" + probe;
    }

    private boolean isConstantOfEnum(Tree member) {
        return member instanceof VariableTree && rewriter.unit.elementOf(member).getKind() == ElementKind.ENUM_CONSTANT;
    }

    private boolean isInitialiser(Tree member) {
        if (!(member instanceof VariableTree)) return member instanceof BlockTree;
        if (((VariableTree) member).getInitializer() == null || isConstantOfEnum(member)) return false;
        return !isStatic(member) || ((VariableElement) rewriter.unit.elementOf(member)).getConstantValue() == null;
    }

    private boolean isStatic(Tree member) {
        return member instanceof BlockTree
            ? ((BlockTree) member).isStatic() : Unit.isStatic(rewriter.unit.elementOf(member));
    }
}
