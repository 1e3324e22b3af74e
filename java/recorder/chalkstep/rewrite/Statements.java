package chalkstep.rewrite;

import chalkstep.plan.*;
import com.sun.source.tree.*;
import java.util.*;
import javax.lang.model.element.Element;

/** Puts a step before each statement, and tells of the variables that it declares. */
final class Statements {
    private final Rewriter rewriter;

    Statements(Rewriter rewriter) {
        this.rewriter = rewriter;
    }

    void block(BlockTree node) {
        int slots = rewriter.body.slots;
        all(node.getStatements());
        rewriter.body.slots = slots;
    }

    void all(List<? extends StatementTree> nodes) {
        Unit unit = rewriter.unit;
        for (int index = 0; index < nodes.size(); ) {
            StatementTree node = nodes.get(index);
            int first = index++;
            if (!(node instanceof VariableTree)) {
                if (unit.isWritten(node)) one(node, unit.start(node), Set.of());
                continue;
            }
            // The variables of one declaration all begin where it does.
            while (index < nodes.size() && unit.start(nodes.get(index)) == unit.start(node)) index++;
            List<? extends StatementTree> group = nodes.subList(first, index);
            if (group.stream().anyMatch(one -> ((VariableTree) one).getInitializer() != null))
                rewriter.before(node, rewriter.body.step(unit.start(node)));
            declare(group, true);
        }
    }

    /** The body of an `if`, a loop or a case, which may lack braces. */
    void braced(StatementTree node, String opening) {
        int slots = rewriter.body.slots;
        rewriter.before(node, "{" + opening);
        one(node, rewriter.unit.start(node), Set.of());
        rewriter.after(node, "}");
        rewriter.body.slots = slots;
    }

    /** Where no statement can follow a variable, a declarator of our own does. It is an array, to suit any type. */
    void declare(List<? extends StatementTree> group, boolean isStatement) {
        Body body = rewriter.body;
        for (StatementTree one : group) {
            VariableTree node = (VariableTree) one;
            Variable variable = body.declare(rewriter.unit.elementOf(node));
            ExpressionTree value = node.getInitializer();
            body.markers.note(node);
            boolean isLast = isStatement && one == group.get(group.size() - 1);
            if (value == null || variable.name.isEmpty()) rewriter.scan(value);
            else if (!isLast && !rewriter.unit.isWritten(node.getType()))
                rewriter.see(value, variable.number, () -> rewriter.scan(value));
            else {
                rewriter.scan(value);
                if (isLast) rewriter.after(node, body.tell("set", variable) + ";");
                else rewriter.after(value, ",$after" + variable.number + "[]=" + body.tell("declare", variable));
            }
        }
    }

    /** `start` is where its probe goes, before any labels. */
    private void one(StatementTree node, int start, Set<String> labels) {
        Body body = rewriter.body;
        if (node instanceof LabeledStatementTree) {
            Set<String> more = new HashSet<>(labels);
            more.add(((LabeledStatementTree) node).getLabel().toString());
            one(((LabeledStatementTree) node).getStatement(), start, more);
        } else if (node instanceof BlockTree) block((BlockTree) node);
        else if (node instanceof ClassTree) rewriter.scan(node);
        else if (node instanceof TryTree) attempt((TryTree) node, start);
        else if (Loops.isLoop(node)) rewriter.loops.rewrite(node, start, labels);
        else if (!(node instanceof EmptyStatementTree)) {
            rewriter.unit.edits.insert(start, body.step(rewriter.unit.start(node)));
            if (node instanceof IfTree) choose((IfTree) node);
            else if (node instanceof ReturnTree) giveBack((ReturnTree) node);
            else if (node instanceof ContinueTree) rewriter.loops.goOn((ContinueTree) node);
            else if (node instanceof SwitchTree) rewriter.switches.statement((SwitchTree) node);
            else if (node instanceof SynchronizedTree) {
                rewriter.scan(((SynchronizedTree) node).getExpression());
                block(((SynchronizedTree) node).getBlock());
            } else rewriter.scan(node);
        }
    }

    private void choose(IfTree node) {
        int slots = rewriter.body.slots;
        rewriter.scan(node.getCondition());
        braced(node.getThenStatement(), "");
        if (node.getElseStatement() != null) braced(node.getElseStatement(), "");
        // What `if (!(shape instanceof Circle circle)) return;` binds stays in scope.
        if (rewriter.body.slots > slots && !node.getCondition().toString().contains("!(")) rewriter.body.slots = slots;
    }

    private void giveBack(ReturnTree node) {
        Body body = rewriter.body;
        body.place.flags |= Place.RETURNS;
        if (node.getExpression() == null) return;
        if (body.returnType == null) {
            rewriter.routines.result(node.getExpression());
            return;
        }
        int start = rewriter.unit.start(node);
        rewriter.unit.edits.replace(start, start + "return".length(), "{" + body.returnType + " $result=");
        rewriter.scan(node.getExpression());
        rewriter.after(node, body.frame + ".seeObject($result," + Use.RESULT + ");return $result;}");
    }

    private void attempt(TryTree node, int start) {
        Unit unit = rewriter.unit;
        Body body = rewriter.body;
        int slots = body.slots;
        if (!node.getResources().isEmpty()) unit.edits.insert(start, body.step(unit.start(node)));
        StringBuilder opened = new StringBuilder();
        for (Tree resource : node.getResources()) {
            boolean isNew = resource instanceof VariableTree;
            rewriter.scan(isNew ? ((VariableTree) resource).getInitializer() : resource);
            if (isNew) opened.append(body.declareAll(List.of(unit.elementOf(resource))));
        }
        unit.edits.insert(unit.start(node.getBlock()) + 1, opened.toString());
        block(node.getBlock());
        for (CatchTree handler : node.getCatches()) {
            body.slots = slots;
            Element error = unit.elementOf(handler.getParameter());
            String caught =
                error.getSimpleName().length() == 0 ? "" : body.frame + ".caught(" + error.getSimpleName() + ");";
            unit.edits.insert(
                unit.start(handler.getBlock()) + 1,
                    caught + body.step(unit.start(handler)) + body.declareAll(List.of(error)));
            block(handler.getBlock());
        }
        body.slots = slots;
        if (node.getFinallyBlock() != null) block(node.getFinallyBlock());
    }
}
