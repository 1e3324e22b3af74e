package chalkstep.rewrite;

import com.sun.source.tree.*;
import java.util.*;
import javax.lang.model.element.Element;

/** Which variables a routine uses as positions in which arrays and lists. A path is a variable, then fields. */
final class Markers {
    private static final Set<String> BY_INDEX = Set.of("get", "set");

    private final Unit unit;
    private final Set<List<List<String>>> direct = new LinkedHashSet<>();
    /** What each variable is worked out from. */
    private final Map<List<String>, List<List<String>>> sources = new HashMap<>();

    Markers(Unit unit) {
        this.unit = unit;
    }

    void note(Tree node) {
        if (node instanceof ArrayAccessTree)
            add(((ArrayAccessTree) node).getExpression(), ((ArrayAccessTree) node).getIndex());
        else if (node instanceof AssignmentTree)
            flow(pathOf(((AssignmentTree) node).getVariable()), ((AssignmentTree) node).getExpression());
        else if (node instanceof VariableTree && ((VariableTree) node).getInitializer() != null)
            flow(List.of(((VariableTree) node).getName().toString()), ((VariableTree) node).getInitializer());
        else if (node instanceof MethodInvocationTree) {
            MethodInvocationTree call = (MethodInvocationTree) node;
            ExpressionTree select = call.getMethodSelect();
            if (select instanceof MemberSelectTree && BY_INDEX.contains(Unit.nameOf(select))
                && !call.getArguments().isEmpty())
                add(((MemberSelectTree) select).getExpression(), call.getArguments().get(0));
        }
    }

    List<Map<String, Object>> all() {
        List<List<List<String>>> all = new ArrayList<>(direct);
        for (int index = 0; index < all.size(); index++)
            for (List<String> source : sources.getOrDefault(all.get(index).get(1), List.of())) {
                List<List<String>> marker = List.of(all.get(index).get(0), source);
                if (!all.contains(marker)) all.add(marker);
            }
        List<Map<String, Object>> markers = new ArrayList<>();
        for (List<List<String>> marker : all) markers.add(Map.of("list", marker.get(0), "index", marker.get(1)));
        return markers;
    }

    private void add(ExpressionTree list, ExpressionTree index) {
        List<String> path = pathOf(list);
        if (path != null) for (List<String> position : positionsIn(index)) direct.add(List.of(path, position));
    }

    private void flow(List<String> to, ExpressionTree from) {
        if (to != null) sources.computeIfAbsent(to, key -> new ArrayList<>()).addAll(positionsIn(from));
    }

    /** `grid[r]` as `grid`, `*`. Null for what is no path. */
    private List<String> pathOf(ExpressionTree whole) {
        ExpressionTree node = Unit.bare(whole);
        if (node instanceof ArrayAccessTree) return joined(pathOf(((ArrayAccessTree) node).getExpression()), "*");
        String name = Unit.nameOf(node);
        Element named = name.isEmpty() ? null : unit.elementOf(node);
        if (named == null) return null;
        if (!named.getKind().isField() || Unit.isStatic(named) || name.equals("this")) return List.of(name);
        return joined(node instanceof MemberSelectTree
            ? pathOf(((MemberSelectTree) node).getExpression()) : List.of("this"), name);
    }

    private static List<String> joined(List<String> path, String last) {
        if (path == null) return null;
        List<String> longer = new ArrayList<>(path);
        longer.add(last);
        return longer;
    }

    /** The variables that a position is worked out from, as `low` and `high` are in `(low + high) / 2`. */
    private List<List<String>> positionsIn(ExpressionTree whole) {
        return positionsIn(whole, false);
    }

    private List<List<String>> positionsIn(ExpressionTree whole, boolean isDivided) {
        ExpressionTree node = Unit.bare(whole);
        List<List<String>> found = new ArrayList<>();
        if (node instanceof UnaryTree) return positionsIn(((UnaryTree) node).getExpression());
        if (node instanceof BinaryTree) {
            // In `row * width + column`, `row` is no position in the list.
            if (node.getKind() == Tree.Kind.MULTIPLY) return found;
            boolean isSum = node.getKind() == Tree.Kind.PLUS || node.getKind() == Tree.Kind.MINUS;
            ExpressionTree right = ((BinaryTree) node).getRightOperand();
            found.addAll(positionsIn(((BinaryTree) node).getLeftOperand(), isDivided || !isSum));
            // Nor is `up` in `row - up`, which is a distance.
            boolean isOffset = !isDivided && !found.isEmpty() && pathOf(right) != null;
            if (isSum && !isOffset) found.addAll(positionsIn(right, isDivided));
            return found;
        }
        List<String> path = pathOf(node);
        if (path != null && !path.contains("*") && !path.contains("length")) found.add(path);
        return found;
    }
}
