package chalkstep.rewrite;

import com.sun.source.tree.*;
import java.util.stream.Collectors;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/** What the JVM calls an expression that is null. It cannot tell, once the value has passed through a probe. */
final class NullNames {
    private final Unit unit;

    private NullNames(Unit unit) {
        this.unit = unit;
    }

    /** Empty where it has no name. */
    static String of(Unit unit, ExpressionTree node) {
        String name = new NullNames(unit).nameOf(node);
        if (name.startsWith("...")) return "";
        return (uncast(node) instanceof MethodInvocationTree ? "the return value of \"" : "\"") + name + "\"";
    }

    private static ExpressionTree uncast(ExpressionTree node) {
        ExpressionTree bare = Unit.bare(node);
        return bare instanceof TypeCastTree ? uncast(((TypeCastTree) bare).getExpression()) : bare;
    }

    private String nameOf(ExpressionTree whole) {
        ExpressionTree node = uncast(whole);
        if (node.getKind() == Tree.Kind.INT_LITERAL) return ((LiteralTree) node).getValue().toString();
        if (node instanceof ArrayAccessTree)
            return nameOf(((ArrayAccessTree) node).getExpression()) + "[" + nameOf(((ArrayAccessTree) node).getIndex())
                + "]";
        if (node instanceof MethodInvocationTree) return callOf(((MethodInvocationTree) node).getMethodSelect());
        String name = Unit.nameOf(node);
        if (name.isEmpty()) return "...";
        Element named = unit.elementOf(node);
        if (Unit.isSelf(node)) return "this";
        if (named == null || !named.getKind().isField()) return name;
        if (Unit.isStatic(named)) return unit.ownerOf(named) + "." + name;
        return (node instanceof MemberSelectTree ? nameOf(((MemberSelectTree) node).getExpression()) : "this") + "."
            + name;
    }

    private String callOf(ExpressionTree select) {
        ExecutableElement method = (ExecutableElement) unit.elementOf(select);
        TypeMirror owner = select instanceof MemberSelectTree
            ? unit.typeOf(((MemberSelectTree) select).getExpression())
            : method.getEnclosingElement().asType();
        return method.getParameters().stream()
            .map(parameter -> typeName(parameter.asType()))
            .collect(Collectors.joining(", ", typeName(owner) + "." + method.getSimpleName() + "(", ")"));
    }

    private String typeName(TypeMirror generic) {
        TypeMirror type = unit.types.erasure(generic);
        if (type.getKind() == TypeKind.ARRAY) return typeName(((ArrayType) type).getComponentType()) + "[]";
        if (type.getKind() != TypeKind.DECLARED) return type.toString();
        return unit.binaryName(((DeclaredType) type).asElement()).replaceAll("^java\\.lang\\.(?=(Object|String)$)", "");
    }
}
