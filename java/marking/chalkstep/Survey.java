package chalkstep;

import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.lang.model.element.Modifier;
import javax.tools.*;

/** Parses each source, and prints its outline as a line of JSON. src/students/java/sources.ts describes the fields. */
public class Survey extends TreeScanner<Void, Void> {
    private static final Set<Tree.Kind> DECISIONS = EnumSet.of(
        Tree.Kind.IF, Tree.Kind.CONDITIONAL_EXPRESSION, Tree.Kind.CASE, Tree.Kind.FOR_LOOP,
        Tree.Kind.ENHANCED_FOR_LOOP, Tree.Kind.WHILE_LOOP, Tree.Kind.DO_WHILE_LOOP);

    private final List<Map<String, Object>> types = new ArrayList<>();
    private final Set<String> mains = new LinkedHashSet<>();
    private final Set<String> methods = new TreeSet<>();
    private final Set<String> names = new TreeSet<>();
    private final Set<String> mainNames = new TreeSet<>();
    private final Set<String> quotedNames = new TreeSet<>();
    private final StringBuilder shape = new StringBuilder();
    private boolean decides;
    /** The class that the scan is in, as the JVM names it but for its package. */
    private String owner = "";
    /** The main method that the scan is in, if any. */
    private MethodTree main;

    public static void main(String[] words) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
        for (JavaFileObject source : Source.readAll()) {
            DiagnosticCollector<JavaFileObject> faults = new DiagnosticCollector<>();
            JavacTask task = (JavacTask) compiler.getTask(null, files, faults, null, null, List.of(source));
            CompilationUnitTree unit = task.parse().iterator().next();
            boolean isBroken = faults.getDiagnostics().stream().anyMatch(one -> one.getKind() == Diagnostic.Kind.ERROR);
            System.out.println(Json.of(new Survey().outline(unit, isBroken)));
        }
    }

    private Map<String, Object> outline(CompilationUnitTree unit, boolean isBroken) {
        scan(unit.getImports(), null);
        scan(unit.getTypeDecls(), null);
        String digest = UUID.nameUUIDFromBytes(shape.toString().getBytes(StandardCharsets.UTF_8)).toString();
        return Map.of(
            "home", Objects.toString(unit.getPackageName(), ""), "types", types, "mains", mains,
            "methods", methods, "names", names, "mainNames", mainNames, "quotedNames", quotedNames,
            "decides", decides, "isBroken", isBroken, "digest", digest);
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree == null) return null;
        shape.append(' ').append(tree.getKind());
        decides |= DECISIONS.contains(tree.getKind());
        return super.scan(tree, unused);
    }

    @Override
    public Void visitClass(ClassTree type, Void unused) {
        String outer = owner;
        owner = (outer.isEmpty() ? "" : outer + "$") + type.getSimpleName();
        shape.append(owner);
        List<String> parents = new ArrayList<>();
        if (type.getExtendsClause() != null) parents.add(simpleName(type.getExtendsClause()));
        for (Tree parent : type.getImplementsClause()) parents.add(simpleName(parent));
        boolean isAbstract =
            type.getKind() == Tree.Kind.INTERFACE || type.getModifiers().getFlags().contains(Modifier.ABSTRACT);
        if (type.getSimpleName().length() > 0)
            types.add(Map.of("name", owner, "parents", parents, "isAbstract", isAbstract));
        super.visitClass(type, unused);
        owner = outer;
        return null;
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        String name = method.getName().toString();
        methods.add(name);
        shape.append(name);
        boolean isMain = name.equals("main") && method.getParameters().stream().allMatch(Survey::isWords);
        if (main != null || !isMain) return super.visitMethod(method, unused);
        mains.add(owner);
        main = method;
        super.visitMethod(method, unused);
        main = null;
        return null;
    }

    @Override
    public Void visitIdentifier(IdentifierTree identifier, Void unused) {
        mention(identifier.getName().toString());
        if (main != null && main.getParameters().stream().anyMatch(one -> one.getName().equals(identifier.getName())))
            mention("main's arguments");
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree select, Void unused) {
        mention(select.getIdentifier().toString());
        if (select.getIdentifier().contentEquals("in")) mention(simpleName(select.getExpression()) + ".in");
        return super.visitMemberSelect(select, unused);
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Void unused) {
        mention("new " + simpleName(creation.getIdentifier()));
        return super.visitNewClass(creation, unused);
    }

    @Override
    public Void visitLiteral(LiteralTree literal, Void unused) {
        String value = String.valueOf(literal.getValue());
        shape.append(value);
        if (literal.getKind() == Tree.Kind.STRING_LITERAL) Collections.addAll(quotedNames, value.split("[.$]"));
        return null;
    }

    private void mention(String name) {
        (main == null ? names : mainNames).add(name);
        shape.append(name);
    }

    private static boolean isWords(VariableTree parameter) {
        return String.valueOf(parameter.getType()).endsWith("String[]");
    }

    private static String simpleName(Tree type) {
        return type.toString().replaceAll("<.*", "").replaceAll(".*\\.", "");
    }
}
