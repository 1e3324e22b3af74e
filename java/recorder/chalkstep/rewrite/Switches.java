package chalkstep.rewrite;

import chalkstep.plan.Place;
import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;

/** Switches, and the variables that patterns bind. */
final class Switches {
    private final Rewriter rewriter;

    Switches(Rewriter rewriter) {
        this.rewriter = rewriter;
    }

    void statement(SwitchTree node) {
        rewriter.scan(node.getExpression());
        cases(node.getCases());
    }

    void expression(Tree node) {
        Body body = rewriter.body;
        Place around = body.place;
        rewriter.scan(Unit.<Tree>part(node, "getExpression"));
        body.level++;
        cases(Unit.part(node, "getCases"));
        body.level--;
        body.place = around;
    }

    void test(InstanceOfTree node) {
        List<Element> bound = boundBy(Unit.part(node, "getPattern"));
        if (!bound.isEmpty()) rewriter.before(node, "(");
        rewriter.scan(node.getExpression());
        for (Element one : bound) rewriter.after(node, "&&" + rewriter.body.tell("bind", rewriter.body.declare(one)));
        if (!bound.isEmpty()) rewriter.after(node, ")");
    }

    private void cases(List<? extends CaseTree> cases) {
        Unit unit = rewriter.unit;
        Body body = rewriter.body;
        Place head = body.place;
        int slots = body.slots;
        for (CaseTree one : cases) {
            body.place = head;
            List<Element> bound = new ArrayList<>();
            List<Tree> labels = Unit.part(one, "getLabels");
            if (labels != null) for (Tree label : labels) bound.addAll(boundBy(label));
            String binding = body.declareAll(bound);
            rewriter.scan(Unit.<Tree>part(one, "getGuard"));
            Tree result = Unit.part(one, "getBody");
            if (result instanceof StatementTree) rewriter.statements.braced((StatementTree) result, binding);
            else if (result != null) {
                rewriter.before(result, "{" + binding + body.step(unit.start(result)) + "yield ");
                rewriter.scan(result);
                unit.edits.insert(unit.find(';', unit.end(result)) + 1, "}");
            } else if (!one.getStatements().isEmpty()) {
                rewriter.before(one.getStatements().get(0), binding);
                rewriter.statements.all(one.getStatements());
            }
            if (result != null) body.slots = slots;
        }
        body.slots = slots;
    }

    private List<Element> boundBy(Tree pattern) {
        List<Element> bound = new ArrayList<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitVariable(VariableTree node, Void unused) {
                if (node.getName().length() > 0) bound.add(rewriter.unit.elementOf(node));
                return null;
            }
        }.scan(pattern, null);
        return bound;
    }
}
