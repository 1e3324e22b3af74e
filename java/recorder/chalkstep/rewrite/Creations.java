package chalkstep.rewrite;

import chalkstep.plan.*;
import com.sun.source.tree.*;
import java.util.List;
import javax.lang.model.element.*;

/** Announces a constructor from where it is called, since nothing may stand before its `super(…)`. */
final class Creations {
    private final Rewriter rewriter;

    Creations(Rewriter rewriter) {
        this.rewriter = rewriter;
    }

    void create(NewClassTree node) {
        Unit unit = rewriter.unit;
        ExecutableElement constructor = (ExecutableElement) unit.elementOf(node);
        // An enum's constant has no `new` in its text.
        boolean isPlain = node.getEnclosingExpression() == null && node.getClassBody() == null
            && constructor.getEnclosingElement().getKind() != ElementKind.ENUM;
        Routine routine = isPlain ? announceable(constructor, node.getArguments()) : null;
        noteLibrary(node, node.getArguments());
        if (routine == null) {
            rewriter.scan(node.getEnclosingExpression());
            for (ExpressionTree argument : node.getArguments()) if (unit.isWritten(argument)) rewriter.scan(argument);
            rewriter.scan(node.getClassBody());
        } else if (node.getArguments().isEmpty()) {
            String frame = rewriter.body.frame;
            rewriter.before(node, " " + frame + ".made(" + frame + ".begin(" + routine.number + "),");
            rewriter.after(node, ")");
        } else announce(node.getArguments(), "create", routine);
    }

    /** Rewrites a constructor's statements as far as its `this(…)` or `super(…)`, and says how many those are. */
    int prologue(List<? extends StatementTree> statements) {
        int index = 0;
        while (index < statements.size() && chainIn(statements.get(index)) == null) index++;
        if (index == statements.size()) return 0;
        Unit unit = rewriter.unit;
        Body body = rewriter.body;
        StatementTree statement = statements.get(index);
        MethodInvocationTree chain = chainIn(statement);
        body.frame = Body.PROBE + ".early(" + body.routine.number + ")";
        body.hasThis = false;
        rewriter.statements.all(statements.subList(0, index));
        if (index > 0) rewriter.before(statement, body.step(unit.start(statement)));
        else if (unit.isWritten(statement))
            body.routine.opening = (body.place = body.placeAt(unit.start(statement))).number;
        noteLibrary(chain.getMethodSelect(), chain.getArguments());
        Routine next = announceable((ExecutableElement) unit.elementOf(chain.getMethodSelect()), chain.getArguments());
        if (next == null) chain.getArguments().forEach(rewriter::scan);
        else if (!chain.getArguments().isEmpty()) announce(chain.getArguments(), "chain", next);
        else if (index == 0) body.routine.next = next.number;
        body.frame = body.frameName();
        body.hasThis = true;
        return index + 1;
    }

    private static MethodInvocationTree chainIn(StatementTree node) {
        Tree call = node instanceof ExpressionStatementTree ? ((ExpressionStatementTree) node).getExpression() : null;
        boolean isChain =
            call instanceof MethodInvocationTree && Unit.isSelf(((MethodInvocationTree) call).getMethodSelect());
        return isChain ? (MethodInvocationTree) call : null;
    }

    private Routine announceable(ExecutableElement constructor, List<? extends ExpressionTree> arguments) {
        if (constructor.isVarArgs() || arguments.stream().anyMatch(Rewriter::needsItsTarget)) return null;
        return rewriter.tables.constructor(rewriter.unit, constructor);
    }

    private void announce(List<? extends ExpressionTree> arguments, String probe, Routine routine) {
        for (ExpressionTree argument : arguments) {
            Runnable pass = () -> rewriter.see(argument, Use.ARGUMENT, () -> rewriter.scan(argument));
            if (argument != arguments.get(arguments.size() - 1)) pass.run();
            else rewriter.see(argument, rewriter.body.frame + "." + probe + "(" + routine.number + ")", pass);
        }
    }

    private void noteLibrary(Tree callee, List<? extends ExpressionTree> arguments) {
        Library library = rewriter.calls.libraryOf(callee);
        if (library != null && library.changesAnything()) rewriter.body.place.flags |= Place.CHANGES_ANYTHING;
        // In the order of access, even `get` changes a map.
        Element type = rewriter.unit.elementOf(callee).getEnclosingElement();
        if (arguments.size() == 3 && rewriter.unit.isA(type.asType(), "java.util.LinkedHashMap"))
            rewriter.tables.plan.isLoose = true;
    }
}
