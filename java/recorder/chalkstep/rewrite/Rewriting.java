package chalkstep.rewrite;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.*;
import javax.lang.model.element.*;

/** Rewrites some sources together, and again with less where javac refuses the result. */
public final class Rewriting {
    public Tables tables;
    private final List<Unit> units;
    private final Tables base;
    private final Map<Tree, String> spared = new LinkedHashMap<>();

    public Rewriting(List<Unit> units, Tables base) {
        this.units = units;
        this.base = base;
    }

    /** The new text of each source. */
    public List<String> texts() {
        tables = new Tables(base);
        for (String name : spared.values())
            if (!name.isEmpty()) tables.plan.notes.add(name + " could not be rewritten, and runs unrecorded.");
        tables.plan.isLoose |= !spared.isEmpty();
        for (Unit unit : units) register(unit);
        List<String> texts = new ArrayList<>();
        for (Unit unit : units) {
            unit.edits = new Edits();
            if (!spared.containsKey(unit.tree)) {
                Rewriter rewriter = new Rewriter(unit, tables, spared.keySet());
                for (Tree type : unit.tree.getTypeDecls())
                    try {
                        rewriter.scan(type);
                    } catch (RuntimeException unforeseen) {
                        // A later Java may have trees that this has never met.
                        spared.put(type, "The class " + ((ClassTree) type).getSimpleName());
                        return texts();
                    }
                new Substitutes(unit, tables.plan).scan(unit.tree.getTypeDecls(), null);
            }
            texts.add(unit.edits.applyTo(unit.text));
        }
        return texts;
    }

    /**
     * Gives up the method at each of some lines, or else its class, or else all changes to its file.
     * Says whether there was anything left to give up.
     */
    public boolean spare(Map<Unit, List<Long>> lines) {
        Set<Tree> before = new HashSet<>(spared.keySet());
        lines.forEach((unit, numbers) -> {
            for (long line : numbers) {
                Map<Tree, String> around = new LinkedHashMap<>();
                for (Tree type : unit.tree.getTypeDecls())
                    if (type instanceof ClassTree && unit.spans(type, line))
                        gather(unit, (ClassTree) type, line, around);
                around.put(unit.tree, around.isEmpty() ? unit.tree.getSourceFile().getName() : "");
                around.keySet().removeAll(before);
                around.entrySet().stream().limit(1).forEach(one -> spared.put(one.getKey(), one.getValue()));
            }
        });
        return spared.size() > before.size();
    }

    /** What holds a line, from the inside out. */
    private static void gather(Unit unit, ClassTree type, long line, Map<Tree, String> around) {
        for (Tree member : type.getMembers()) {
            if (!unit.isWritten(member) || !unit.spans(member, line)) continue;
            if (member instanceof ClassTree) gather(unit, (ClassTree) member, line, around);
            else if (member instanceof MethodTree && ((MethodTree) member).getReturnType() != null)
                around.put(member, "The method " + type.getSimpleName() + "." + ((MethodTree) member).getName());
        }
        around.put(type, "The class " + type.getSimpleName());
    }

    /** A constructor is announced by its callers, which may come before it. */
    private void register(Unit unit) {
        new TreeScanner<Void, Boolean>() {
            @Override
            public Void scan(Tree node, Boolean isInSpared) {
                boolean isSpared = isInSpared || spared.containsKey(node);
                if (node instanceof ClassTree) {
                    Element type = unit.elementOf(node);
                    tables.plan.classes.add(unit.binaryName(type));
                    for (Tree member : ((ClassTree) node).getMembers())
                        if (!isSpared && Members.isRecordedConstructor(unit, (ClassTree) node, member))
                            tables.addConstructor(unit, (ExecutableElement) unit.elementOf(member));
                }
                return super.scan(node, isSpared);
            }
        }.scan(unit.tree, false);
    }
}
