package chalkstep.rewrite;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TreeScanner;
import java.util.LinkedHashSet;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;

/** What a lambda keeps of the routine that it stands in. */
final class Captures extends TreeScanner<Void, Void> {
    final Set<Element> variables = new LinkedHashSet<>();
    boolean usesThis;
    private final Unit unit;
    private final Body outer;

    Captures(Unit unit, LambdaExpressionTree lambda, Body outer) {
        this.unit = unit;
        this.outer = outer;
        scan(lambda.getBody(), null);
    }

    @Override
    public Void visitIdentifier(IdentifierTree node, Void unused) {
        Element named = unit.elementOf(node);
        if (named == null) return null;
        if (outer.variables.containsKey(named)) variables.add(named);
        boolean isMember = named.getKind() == ElementKind.FIELD || named.getKind() == ElementKind.METHOD;
        usesThis |= isMember && !Unit.isStatic(named);
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree node, Void unused) {
        usesThis |= Unit.isSelf(node);
        return super.visitMemberSelect(node, unused);
    }
}
