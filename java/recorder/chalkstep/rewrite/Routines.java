package chalkstep.rewrite;

import static chalkstep.rewrite.Body.PROBE;

import chalkstep.plan.*;
import com.sun.source.tree.*;
import java.util.*;
import java.util.stream.Collectors;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/** Gives each method, constructor and lambda a frame, which is left however the call ends. */
final class Routines {
    private final Rewriter rewriter;

    Routines(Rewriter rewriter) {
        this.rewriter = rewriter;
    }

    void method(MethodTree node) {
        if (node.getBody() == null) return;
        Unit unit = rewriter.unit;
        ExecutableElement method = (ExecutableElement) unit.elementOf(node);
        boolean isConstructor = method.getKind() == ElementKind.CONSTRUCTOR;
        int opening = unit.start(node.getBody());
        int heading = isConstructor
            ? Math.max(unit.start(node), unit.end(node.getModifiers())) : unit.start(node.getReturnType());
        while (Character.isWhitespace(unit.text.charAt(heading))) heading++;
        Body body = begin(node, heading, unit.end(node) - 1);
        List<? extends StatementTree> statements = node.getBody().getStatements();
        int early = isConstructor ? rewriter.creations.prologue(statements) : 0;
        if (!isConstructor) body.returnType = node.getReturnType().toString();
        boolean hasPrologue = early > 0 && unit.isWritten(statements.get(early - 1));
        unit.edits.insert(hasPrologue ? unit.end(statements.get(early - 1)) : opening + 1, enter(body));
        rewriter.statements.all(statements.subList(early, statements.size()));
        unit.edits.insert(unit.end(node) - 1, leave(body));
        describe(
            body, isConstructor ? nameOf(rewriter.members.type) : node.getName().toString(), body.routine.names.size());
    }

    /** The text of a default constructor, or of a record's. */
    String impliedConstructor(ClassTree owner, MethodTree node) {
        Unit unit = rewriter.unit;
        int heading = unit.find('{', unit.start(owner));
        Body body = begin(node, heading, heading);
        rewriter.creations.prologue(node.getBody().getStatements());
        describe(body, owner.getSimpleName().toString(), body.routine.names.size());
        String access =
            unit.elementOf(node).getModifiers().stream().map(one -> one + " ").collect(Collectors.joining());
        return access + owner.getSimpleName() + (Unit.is(owner, "RECORD") ? "{" : "(){") + enter(body) + leave(body)
            + "}";
    }

    void lambda(LambdaExpressionTree node) {
        Unit unit = rewriter.unit;
        Body outer = rewriter.body;
        Captures kept = new Captures(unit, node, outer);
        Routine routine = rewriter.tables.newRoutine(Routine.Kind.LAMBDA, outer.routine.home);
        Body body = rewriter.body = new Body(unit, rewriter.tables.plan, routine, outer.hasThis && kept.usesThis);
        routine.place = body.placeAt(unit.start(node)).number;
        routine.end = body.placeAt(unit.end(node) - 1).number;
        for (VariableTree parameter : node.getParameters()) body.addParameter(unit.elementOf(parameter));
        int parameters = routine.names.size();
        kept.variables.forEach(body::addParameter);
        if (node.getBody() instanceof BlockTree) {
            unit.edits.insert(unit.start(node.getBody()) + 1, enter(body));
            rewriter.statements.block((BlockTree) node.getBody());
            unit.edits.insert(unit.end(node.getBody()) - 1, leave(body));
        } else {
            ExpressionTree value = (ExpressionTree) node.getBody();
            boolean isVoid = isVoid(unit.typeOf(node));
            rewriter.before(value, "{" + enter(body) + body.step(unit.start(value)) + (isVoid ? "" : "return "));
            body.place.flags |= Place.RETURNS;
            if (isVoid) rewriter.scan(value);
            else result(value);
            rewriter.after(value, ";" + leave(body) + "}");
        }
        describe(body, "lambda", parameters);
        rewriter.body = outer;
    }

    /** What a lambda returns. Its type may have no name, so no variable can hold it. */
    void result(ExpressionTree value) {
        if (Rewriter.needsItsTarget(value) || Unit.bare(value).getKind() == Tree.Kind.NULL_LITERAL)
            rewriter.scan(value);
        else rewriter.see(value, Use.RESULT, () -> rewriter.scan(value));
    }

    void describe(Body body, String name, int parameters) {
        List<String> shown = new ArrayList<>();
        for (String parameter : body.routine.names.subList(0, parameters)) shown.add("${" + parameter + "}");
        body.routine.name = name;
        rewriter.tables.routines.set(body.routine.number, Map.of(
            "name", name, "owner", nameOf(rewriter.members.type), "parameters", shown, "markers", body.markers.all()));
    }

    /** A class with no name goes by what it extends or implements. */
    static String nameOf(TypeElement type) {
        if (type.getSimpleName().length() > 0) return type.getSimpleName().toString();
        TypeMirror parent = type.getInterfaces().isEmpty() ? type.getSuperclass() : type.getInterfaces().get(0);
        return ((DeclaredType) parent).asElement().getSimpleName().toString();
    }

    private Body begin(MethodTree node, int heading, int end) {
        Unit unit = rewriter.unit;
        ExecutableElement method = (ExecutableElement) unit.elementOf(node);
        Routine routine = method.getKind() == ElementKind.CONSTRUCTOR
            ? rewriter.tables.constructor(unit, method)
            : rewriter.tables.newRoutine(Routine.Kind.METHOD, unit.ownerOf(method));
        Body body = rewriter.body = new Body(unit, rewriter.tables.plan, routine, !Unit.isStatic(method));
        routine.place = body.placeAt(heading).number;
        routine.end = body.placeAt(end).number;
        for (VariableTree parameter : node.getParameters()) body.addParameter(unit.elementOf(parameter));
        return body;
    }

    private static String enter(Body body) {
        return "chalkstep.record.Frame " + body.frame + "=" + PROBE + ".enter(" + body.routine.number
            + (body.hasThis ? ",this" : ",null") + ",new java.lang.Object[]{" + String.join(",", body.routine.names)
            + "});try{";
    }

    private static String leave(Body body) {
        String error = "$error" + body.routine.number;
        return "}catch(java.lang.Throwable " + error + "){" + body.frame + ".threw(" + error + ");throw " + error
            + ";}finally{" + body.frame + ".leave();}";
    }

    /**
     * Whether the one method of a functional interface returns nothing. No method of Object that it may
     * repeat does.
     */
    private boolean isVoid(TypeMirror type) {
        if (type.getKind() == TypeKind.INTERSECTION)
            return ((IntersectionType) type).getBounds().stream().anyMatch(this::isVoid);
        List<? extends Element> all =
            rewriter.unit.elements.getAllMembers((TypeElement) rewriter.unit.types.asElement(type));
        return all.stream().anyMatch(member -> member.getKind() == ElementKind.METHOD
            && member.getModifiers().contains(Modifier.ABSTRACT)
            && ((ExecutableElement) member).getReturnType().getKind() == TypeKind.VOID
            && all.stream()
            .noneMatch(other -> other.getKind() == ElementKind.METHOD && rewriter.unit.elements.overrides(
                (ExecutableElement) other, (ExecutableElement) member, (TypeElement) other.getEnclosingElement())));
    }
}
