package chalkstep.rewrite;

import chalkstep.plan.*;
import com.sun.source.tree.*;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Tells the recorder what a call into a library may change. The program's own methods tell for themselves. */
final class Calls {
    /** These are done with a function by the time that they return. */
    private static final Set<String> PROMPT =
        Set.of("forEach", "forEachOrdered", "forEachRemaining", "collect", "ifPresent");

    private final Rewriter rewriter;

    Calls(Rewriter rewriter) {
        this.rewriter = rewriter;
    }

    void call(MethodInvocationTree node) {
        Library method = libraryOf(node.getMethodSelect());
        if (method == null) {
            node.accept(rewriter, null);
            return;
        }
        Place place = rewriter.body.place;
        if (method.changesAnything()) place.flags |= Place.CHANGES_ANYTHING;
        if (method.reflects()) place.flags |= Place.REFLECTS;
        List<? extends ExpressionTree> arguments = node.getArguments();
        ExpressionTree select = node.getMethodSelect();
        ExpressionTree receiver =
            select instanceof MemberSelectTree ? ((MemberSelectTree) select).getExpression() : null;
        boolean hasKey = false;
        boolean showsStack = method.name.equals("getStackTrace");
        if (showsStack) rewriter.before(node, " " + Body.PROBE + ".tidiedCalls(");
        if (receiver != null && method.name.equals("printStackTrace") && !Unit.isSelf(receiver)) {
            rewriter.before(receiver, " " + Body.PROBE + ".tidied(");
            rewriter.scan(receiver);
            rewriter.after(receiver, ")");
        } else if (!method.changesReceiver() || method.changesAnything()) rewriter.scan(receiver);
        else if (receiver == null || Unit.isSelf(receiver)) place.flags |= Place.CHANGES_SELF;
        else {
            Effect effect = method.effect();
            boolean isToEnd = rewriter.unit.isA(rewriter.unit.typeOf(receiver), "java.util.List");
            hasKey = effect == Effect.INDEX || effect == Effect.KEY || (effect == Effect.ADD && !isToEnd);
            // A call in the argument may change the same collection first.
            hasKey |= effect != Effect.ANY && arguments.size() == 1 && arguments.get(0) instanceof MethodInvocationTree;
            if (hasKey && !isPassable(arguments.get(0))) {
                hasKey = false;
                effect = Effect.ANY;
            }
            rewriter.touch(receiver, effect, hasKey);
        }
        for (int index = 0; index < arguments.size(); index++) {
            ExpressionTree argument = arguments.get(index);
            if (hasKey && index == 0) rewriter.see(argument, Use.KEY, () -> rewriter.scan(argument));
            else if (argument instanceof MemberReferenceTree) reference((MemberReferenceTree) argument, method.name);
            else if (!method.changesAnything() && method.changesArgument(index) && mayChange(argument))
                rewriter.touch(argument, Effect.ANY, false);
            else rewriter.scan(argument);
        }
        if (showsStack) rewriter.after(node, ")");
    }

    /**
     * A reference such as `list::add` has no body to put probes in. `taker` is the library's method that is
     * given it.
     */
    void reference(MemberReferenceTree node, String taker) {
        rewriter.scan(node.getQualifierExpression());
        Library method = libraryOf(node);
        if (method == null || method.name.equals("<init>")) return;
        if (method.changesAnything() || method.changesReceiver() || method.changesArgument(0))
            rewriter.body.place.flags |= PROMPT.contains(taker) ? Place.CHANGES_ANYTHING : Place.LETS_LOOSE;
    }

    /** Null for one of the program's own. */
    Library libraryOf(Tree callee) {
        Element method = rewriter.unit.elementOf(callee);
        if (!(method instanceof ExecutableElement)) return null;
        boolean isOwn = rewriter.tables.plan.classes.contains(rewriter.unit.ownerOf(method));
        return isOwn ? null : new Library(rewriter.unit, (ExecutableElement) method);
    }

    private static boolean isPassable(ExpressionTree node) {
        return !Rewriter.needsItsTarget(node) && Unit.bare(node).getKind() != Tree.Kind.NULL_LITERAL;
    }

    private boolean mayChange(ExpressionTree node) {
        TypeMirror type = rewriter.unit.typeOf(node);
        boolean isNew = node instanceof NewClassTree || node instanceof NewArrayTree;
        if (isNew || !isPassable(node) || type.getKind().isPrimitive()) return false;
        return type.getKind() == TypeKind.ARRAY || !rewriter.unit.isA(type, "java.lang.String");
    }
}
