package chalkstep.rewrite;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.*;
import java.util.regex.Pattern;

/**
 * Cuts an applet or a window down to one routine and what it uses, with every line at its number. It
 * goes by names alone, since a newer JDK has no Applet to compile against.
 */
public final class Windowless {
    private static final Pattern WINDOW = Pattern.compile("(.*\\.)?(J?Applet|J?Frame|J?Panel|JComponent|Canvas)");

    private Windowless() {}

    /** `drawer` is the method that would draw, which is emptied. */
    public static String of(Unit unit, String entry, String drawer) {
        for (Tree node : unit.tree.getTypeDecls()) {
            ClassTree type = node instanceof ClassTree ? (ClassTree) node : null;
            boolean isWindow = type != null && WINDOW.matcher(String.valueOf(type.getExtendsClause())).matches();
            if (isWindow && type.getMembers().stream().anyMatch(member -> nameOf(member).equals(entry)))
                cut(unit, type, entry, drawer);
        }
        return unit.edits.applyTo(unit.text);
    }

    private static void cut(Unit unit, ClassTree type, String entry, String drawer) {
        Set<String> used = new HashSet<>(List.of(entry, drawer, "maze", "visited", "endSquare"));
        TreeScanner<Void, Void> reader = new TreeScanner<>() {
            @Override
            public Void scan(Tree node, Void unused) {
                used.add(Unit.nameOf(node));
                return super.scan(node, unused);
            }
        };
        Set<Integer> kept = new HashSet<>();
        for (int size = 0; size != used.size() + kept.size(); ) {
            size = used.size() + kept.size();
            for (Tree member : type.getMembers()) {
                // The fields of one declaration all begin where it does, and stay or go together.
                if (used.contains(nameOf(member))) kept.add(unit.start(member));
                if (kept.contains(unit.start(member)) && !nameOf(member).equals(drawer)) reader.scan(member, null);
            }
            used.remove("");
        }
        for (ImportTree one : unit.tree.getImports())
            if (one.toString().contains("pplet")) unit.edits.replace(unit.start(one), unit.end(one), "");
        int parent = unit.text.lastIndexOf("extends", unit.start(type.getExtendsClause()));
        unit.edits.replace(parent, unit.find('{', parent) + 1, "{void repaint(){}");
        Map<Integer, Integer> dropped = new HashMap<>();
        for (Tree member : type.getMembers()) {
            if (!kept.contains(unit.start(member))) dropped.put(unit.start(member), unit.end(member));
            else if (member instanceof MethodTree && nameOf(member).equals(drawer)) {
                BlockTree body = ((MethodTree) member).getBody();
                unit.edits.replace(unit.start(body) + 1, unit.end(body) - 1, "");
            }
        }
        dropped.forEach((start, end) -> unit.edits.replace(start, end, ""));
    }

    private static String nameOf(Tree member) {
        if (member instanceof MethodTree) return ((MethodTree) member).getName().toString();
        if (member instanceof ClassTree) return ((ClassTree) member).getSimpleName().toString();
        return member instanceof VariableTree ? ((VariableTree) member).getName().toString() : "";
    }
}
