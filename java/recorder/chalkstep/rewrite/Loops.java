package chalkstep.rewrite;

import chalkstep.plan.Place;
import chalkstep.plan.Variable;
import com.sun.source.tree.*;
import java.util.List;
import java.util.Set;

/**
 * Steps at a loop's head for each turn. A probe in the condition would change what is reachable and
 * what is definitely assigned, so it follows the body: `turn: if (true) { body } probe;`. Java lets
 * anything follow that `if`, and `continue` becomes `break turn`.
 */
final class Loops {
    static final class Open {
        Set<String> labels;
        String turn;
        boolean isContinued;
    }

    private final Rewriter rewriter;

    Loops(Rewriter rewriter) {
        this.rewriter = rewriter;
    }

    static boolean isLoop(Tree node) {
        return node instanceof WhileLoopTree || node instanceof DoWhileLoopTree
            || node instanceof ForLoopTree || node instanceof EnhancedForLoopTree;
    }

    void rewrite(StatementTree node, int start, Set<String> labels) {
        Unit unit = rewriter.unit;
        Body body = rewriter.body;
        int slots = body.slots;
        boolean isDo = node instanceof DoWhileLoopTree;
        Variable loop = body.declare(null);
        Place head = body.place = body.placeAt(unit.start(isDo ? ((DoWhileLoopTree) node).getCondition() : node));
        unit.edits.insert(
            start, body.frame + ".loop(" + loop.number + "," + head.number + ");" + (isDo ? "" : body.at(head)));
        String opening = isDo ? "" : rewriteHead(node, head);

        Open open = new Open();
        open.labels = labels;
        open.turn = "$turn" + head.number;
        StatementTree turn = Unit.part(node, "getStatement");
        Edits.Edit guard = unit.edits.insert(unit.start(turn), "{" + open.turn + ":if(true)");
        body.loops.push(open);
        rewriter.statements.braced(turn, opening);
        body.loops.pop();
        boolean goesRound = open.isContinued || mayComplete(turn);
        if (!goesRound) guard.text = "{";
        rewriter.after(turn, (goesRound ? body.at(head) : "") + "}");
        body.place = head;
        if (isDo) rewriter.scan(((DoWhileLoopTree) node).getCondition());
        body.slots = slots;
    }

    void goOn(ContinueTree node) {
        for (Open open : rewriter.body.loops) {
            if (node.getLabel() != null && !open.labels.contains(node.getLabel().toString())) continue;
            open.isContinued = true;
            rewriter.unit.edits.replace(rewriter.unit.start(node), rewriter.unit.end(node), "break " + open.turn + ";");
            return;
        }
    }

    /** Gives the code that begins each turn. */
    private String rewriteHead(StatementTree node, Place head) {
        if (node instanceof WhileLoopTree) rewriter.scan(((WhileLoopTree) node).getCondition());
        else if (node instanceof ForLoopTree) {
            ForLoopTree loop = (ForLoopTree) node;
            List<? extends StatementTree> first = loop.getInitializer();
            if (!first.isEmpty() && first.get(0) instanceof VariableTree) rewriter.statements.declare(first, false);
            else first.forEach(rewriter::scan);
            head.slots = rewriter.body.slots;
            rewriter.scan(loop.getCondition());
            loop.getUpdate().forEach(rewriter::scan);
        } else {
            EnhancedForLoopTree loop = (EnhancedForLoopTree) node;
            rewriter.scan(loop.getExpression());
            return rewriter.body.declareAll(List.of(rewriter.unit.elementOf(loop.getVariable())));
        }
        return "";
    }

    /** A `do` whose body always returns must still be seen to. */
    private static boolean mayComplete(StatementTree node) {
        if (node instanceof BlockTree) {
            List<? extends StatementTree> all = ((BlockTree) node).getStatements();
            return all.isEmpty() || mayComplete(all.get(all.size() - 1));
        }
        if (!(node instanceof IfTree)) return !(node instanceof ReturnTree || node instanceof ThrowTree);
        IfTree choice = (IfTree) node;
        return mayComplete(choice.getThenStatement()) || mayComplete(choice.getElseStatement());
    }
}
