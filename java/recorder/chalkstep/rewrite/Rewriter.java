package chalkstep.rewrite;

import chalkstep.plan.Effect;
import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.Set;

/** Walks one source in the order of its text, and hands each kind of tree to the class that puts probes in it. */
final class Rewriter extends TreeScanner<Void, Void> {
    final Unit unit;
    final Tables tables;
    /** The classes and methods that are to stay as they are. */
    final Set<Tree> spared;
    final Members members = new Members(this);
    final Routines routines = new Routines(this);
    final Statements statements = new Statements(this);
    final Loops loops = new Loops(this);
    final Switches switches = new Switches(this);
    final Stores stores = new Stores(this);
    final Calls calls = new Calls(this);
    final Creations creations = new Creations(this);
    Body body;

    Rewriter(Unit unit, Tables tables, Set<Tree> spared) {
        this.unit = unit;
        this.tables = tables;
        this.spared = spared;
    }

    void scan(Tree node) {
        scan(node, null);
    }

    @Override
    public Void scan(Tree node, Void unused) {
        if (node == null || spared.contains(node)) return null;
        if (node instanceof ClassTree) members.rewrite((ClassTree) node);
        else if (node instanceof LambdaExpressionTree) routines.lambda((LambdaExpressionTree) node);
        else if (node instanceof MethodInvocationTree) calls.call((MethodInvocationTree) node);
        else if (node instanceof MemberReferenceTree) calls.reference((MemberReferenceTree) node, "");
        else if (node instanceof NewClassTree) creations.create((NewClassTree) node);
        else if (node instanceof InstanceOfTree) switches.test((InstanceOfTree) node);
        else if (Unit.is(node, "SWITCH_EXPRESSION")) switches.expression(node);
        else if (Stores.targetOf(node) != null) stores.store((ExpressionTree) node);
        else if (!(node instanceof AnnotationTree)) node.accept(this, null);
        if (body != null) body.markers.note(node);
        return null;
    }

    void before(Tree node, String code) {
        unit.edits.insert(unit.start(node), code);
    }

    void after(Tree node, String code) {
        unit.edits.insert(unit.end(node), code);
    }

    /** Passes an expression's value through the recorder, with its type. `use` is code, and runs after it. */
    void see(ExpressionTree node, Object use, Runnable inside) {
        before(node, " " + body.frame + (unit.typeOf(node).getKind().isPrimitive() ? ".see(" : ".seeObject("));
        inside.run();
        after(node, "," + use + ")");
    }

    /** Names an object that the statement is about to change. */
    void touch(ExpressionTree node, Effect effect, boolean hasKey) {
        before(node, " " + body.frame + ".touch(");
        scan(node);
        String source = NullNames.of(unit, node).replace("\"", "\\\"");
        after(node, "," + effect.ordinal() + "," + hasKey + ",\"" + source + "\")");
    }

    /** Whether an expression takes its type from where it stands, so that it cannot pass through a probe. */
    static boolean needsItsTarget(ExpressionTree node) {
        ExpressionTree bare = Unit.bare(node);
        if (!(bare instanceof ConditionalExpressionTree))
            return bare instanceof LambdaExpressionTree || bare instanceof MemberReferenceTree;
        ConditionalExpressionTree choice = (ConditionalExpressionTree) bare;
        return needsItsTarget(choice.getTrueExpression()) || needsItsTarget(choice.getFalseExpression());
    }
}
