package chalkstep.rewrite;

import chalkstep.plan.*;
import com.sun.source.tree.*;
import java.util.EnumSet;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Tells the recorder what each assignment changes. */
final class Stores {
    private static final Set<Tree.Kind> COUNTING = EnumSet.of(
        Tree.Kind.PREFIX_INCREMENT, Tree.Kind.PREFIX_DECREMENT, Tree.Kind.POSTFIX_INCREMENT,
            Tree.Kind.POSTFIX_DECREMENT);

    private final Rewriter rewriter;

    Stores(Rewriter rewriter) {
        this.rewriter = rewriter;
    }

    /** Null for a tree that stores nothing. */
    static ExpressionTree targetOf(Tree node) {
        if (node instanceof AssignmentTree) return Unit.bare(((AssignmentTree) node).getVariable());
        if (node instanceof CompoundAssignmentTree) return Unit.bare(((CompoundAssignmentTree) node).getVariable());
        return COUNTING.contains(node.getKind()) ? Unit.bare(((UnaryTree) node).getExpression()) : null;
    }

    void store(ExpressionTree node) {
        Body body = rewriter.body;
        ExpressionTree target = targetOf(node);
        Runnable whole = () -> node.accept(rewriter, null);
        Element stored = target instanceof ArrayAccessTree ? null : rewriter.unit.elementOf(target);
        if (stored == null) {
            ArrayAccessTree item = (ArrayAccessTree) target;
            rewriter.touch(item.getExpression(), Effect.ITEM, true);
            rewriter.see(item.getIndex(), Use.KEY, () -> rewriter.scan(item.getIndex()));
            body.markers.note(item);
            rewriter.scan(valueOf(node));
        } else if (body.variables.containsKey(stored)) rewriter.see(
            node, body.tell("set", body.variables.get(stored)), whole);
        else if (Unit.isStatic(stored)) {
            String owner = rewriter.unit.ownerOf(stored);
            if (rewriter.tables.plan.classes.contains(owner))
                rewriter.see(node, body.frame + ".stored(\"" + owner + "\")", whole);
            else whole.run();
        } else if (target instanceof IdentifierTree) storeToOwn(node, stored, whole);
        else if (isBareSelf(((MemberSelectTree) target).getExpression())) {
            body.place.flags |= Place.CHANGES_SELF;
            whole.run();
        } else {
            rewriter.touch(((MemberSelectTree) target).getExpression(), Effect.ANY, false);
            rewriter.scan(valueOf(node));
        }
    }

    /** An enclosing object is named, since javac keeps no field for one that only constructors use. */
    private void storeToOwn(ExpressionTree node, Element field, Runnable whole) {
        Element holder = rewriter.members.type;
        while (!(holder instanceof TypeElement && rewriter.unit.hasField((TypeElement) holder, field)))
            holder = holder.getEnclosingElement();
        Body body = rewriter.body;
        if (holder == rewriter.members.type) body.place.flags |= Place.CHANGES_SELF;
        else if (!rewriter.members.nameable.contains(holder)) body.place.flags |= Place.CHANGES_ANYTHING;
        else {
            rewriter.see(node, body.frame + ".storedIn(" + holder.getSimpleName() + ".this)", whole);
            return;
        }
        whole.run();
    }

    private static boolean isBareSelf(ExpressionTree node) {
        return Unit.bare(node) instanceof IdentifierTree && Unit.isSelf(node);
    }

    private static ExpressionTree valueOf(ExpressionTree node) {
        if (node instanceof AssignmentTree) return ((AssignmentTree) node).getExpression();
        return node instanceof CompoundAssignmentTree ? ((CompoundAssignmentTree) node).getExpression() : null;
    }
}
