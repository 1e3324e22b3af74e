package chalkstep.rewrite;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.lang.reflect.Method;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** One source as javac has understood it, with the changes that are to be made to its text. */
public final class Unit {
    private static final Pattern TOKEN =
        Pattern.compile("//.*|/\\*(?s:.*?)\\*/|\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'|[(){;]");

    public final CompilationUnitTree tree;
    /** Its number among the program's files. */
    final int file;
    final String text;
    final Elements elements;
    final Types types;
    Edits edits = new Edits();
    private final Trees trees;
    private final TreePath root;

    public Unit(JavacTask task, CompilationUnitTree tree, int file, String text) {
        this.tree = tree;
        this.file = file;
        this.text = text;
        elements = task.getElements();
        types = task.getTypes();
        trees = Trees.instance(task);
        root = new TreePath(tree);
    }

    int start(Tree node) {
        return (int) trees.getSourcePositions().getStartPosition(tree, node);
    }

    int end(Tree node) {
        return (int) trees.getSourcePositions().getEndPosition(tree, node);
    }

    /** False for what javac has added, such as a default constructor. */
    boolean isWritten(Tree node) {
        return end(node) > start(node);
    }

    int lineAt(int position) {
        return (int) tree.getLineMap().getLineNumber(position);
    }

    boolean spans(Tree node, long line) {
        return lineAt(start(node)) <= line && line <= lineAt(isWritten(node) ? end(node) - 1 : text.length() - 1);
    }

    /** The next `(`, `{` or `;` that is in no comment, text or parentheses. */
    int find(char sign, int from) {
        Matcher token = TOKEN.matcher(text).region(from, text.length());
        for (int depth = 0; token.find(); ) {
            char found = text.charAt(token.start());
            if (found == sign && depth == 0) return token.start();
            depth += found == '(' ? 1 : found == ')' && depth > 0 ? -1 : 0;
        }
        return from;
    }

    Element elementOf(Tree node) {
        return trees.getElement(new TreePath(root, node));
    }

    TypeMirror typeOf(Tree node) {
        return trees.getTypeMirror(new TreePath(root, node));
    }

    boolean isA(TypeMirror type, String name) {
        return types.isSubtype(types.erasure(type), types.erasure(elements.getTypeElement(name).asType()));
    }

    /** Its own, or one that it inherits. */
    boolean hasField(TypeElement type, Element field) {
        return type == field.getEnclosingElement() || elements.getAllMembers(type).contains(field);
    }

    String binaryName(Element type) {
        return elements.getBinaryName((TypeElement) type).toString();
    }

    /** The class that declares a member. An array's `length` and `clone` have none of a useful name. */
    String ownerOf(Element member) {
        return binaryName(member.getEnclosingElement());
    }

    static boolean isStatic(Element element) {
        return element.getModifiers().contains(Modifier.STATIC);
    }

    /** For the kinds of tree that Java 11, which this is compiled for, does not have. */
    static boolean is(Tree node, String kind) {
        return node.getKind().name().equals(kind);
    }

    /** Likewise for a tree's parts. It is null where this JDK has no such part. */
    @SuppressWarnings("unchecked")
    static <Part> Part part(Tree node, String getter) {
        try {
            Method method = node.getKind().asInterface().getMethod(getter);
            return (Part) method.invoke(node);
        } catch (ReflectiveOperationException older) {
            return null;
        }
    }

    static ExpressionTree bare(ExpressionTree node) {
        return node instanceof ParenthesizedTree ? bare(((ParenthesizedTree) node).getExpression()) : node;
    }

    /** Whether an expression is `this` or `super`, qualified or not. */
    static boolean isSelf(ExpressionTree node) {
        return List.of("this", "super").contains(nameOf(bare(node)));
    }

    /** The last name of `a` or `a.b`. */
    static String nameOf(Tree node) {
        if (node instanceof IdentifierTree) return ((IdentifierTree) node).getName().toString();
        return node instanceof MemberSelectTree ? ((MemberSelectTree) node).getIdentifier().toString() : "";
    }
}
