package chalkstep.rewrite;

import chalkstep.plan.Effect;
import java.util.regex.Pattern;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeKind;

/**
 * What a method that has no probes may change. One that is not known here may change its receiver and its
 * arguments.
 */
final class Library {
    /** Their methods change nothing that is shown of their objects. */
    private static final Pattern STILL = Pattern.compile(
        "java\\.lang\\.(String|Integer|Long|Double|Float|Short|Byte|Character|Boolean|Number|Object|Enum|Record|Class"
            + "|Runtime|Runnable|Thread|Throwable|Comparable|CharSequence|Iterable)|java\\.io\\.Print(Stream|Writer)"
            + "|java\\.util\\.(Scanner|Random|concurrent\\.ThreadLocalRandom|Comparator|Optional\\w*|(regex"
            + "|function|stream)\\..*)|java\\.(math|time)\\..*"
            + "|battleship\\..*|Array");
    private static final Pattern READS = Pattern.compile(
        "get(?!And).*|(is|has|contains|peek|to|index|lastIndex|sub|head|tail|floor|ceiling|lower|higher"
            + "|descending)([A-Z].*|map)?"
            + "|size|length|empty|element(At)?|(first|last)(Key|Entry|Element)?|next|previous|(next"
            + "|previous)Index|search"
            + "|(listI|i|spli)terator|stream|forEach|keySet|values|entrySet|equals|hashCode|compareTo|clone|charAt"
            + "|substring|chars|\\w+Value(?<!setValue)|distance(Sq)?");
    private static final Pattern KEEPS_ARGUMENTS =
        Pattern.compile("java\\.(lang|util|math|time)\\..*|java\\.io\\.Print.*|battleship\\..*");
    private static final Pattern CHANGES_FIRST = Pattern.compile(
        "sort|fill|setAll|parallel(Sort|SetAll|Prefix)|shuffle|swap|reverse|rotate|copy|addAll|replaceAll");
    private static final Pattern CHANGES_ANY =
        Pattern.compile("getChars|toChars|nextBytes|toArray|drainTo|copyInto|append(Replacement|Tail)");
    private static final Pattern REFLECTS =
        Pattern.compile("(set|invoke|newInstance|compareAndSet|getAnd).*(?<!Accessible)");

    final String name;
    private final String owner;
    private final ExecutableElement method;
    private final boolean isKnown;

    Library(Unit unit, ExecutableElement method) {
        this.method = method;
        name = method.getSimpleName().toString();
        owner = unit.ownerOf(method);
        ModuleElement module = unit.elements.getModuleOf(method);
        isKnown = module == null || !module.isUnnamed() || STILL.matcher(owner).matches();
    }

    /** A jar's code may do anything to what it has ever been given. */
    boolean changesAnything() {
        return !isKnown || reflects();
    }

    boolean reflects() {
        return (owner.startsWith("java.lang.reflect.") || owner.startsWith("java.lang.invoke."))
            && REFLECTS.matcher(name).matches();
    }

    boolean changesReceiver() {
        return method.getKind() == ElementKind.METHOD && !Unit.isStatic(method)
            && !STILL.matcher(owner).matches() && !READS.matcher(name).matches();
    }

    boolean changesArgument(int index) {
        if (name.equals("arraycopy")) return index == 2;
        if (owner.equals("java.util.Arrays") || owner.equals("java.util.Collections"))
            return index == 0 && CHANGES_FIRST.matcher(name).matches();
        return CHANGES_ANY.matcher(name).matches() || !KEEPS_ARGUMENTS.matcher(owner).matches();
    }

    /** The key, if the effect has one, is the first argument. */
    Effect effect() {
        if (!owner.startsWith("java.util.")) return Effect.ANY;
        int count = method.getParameters().size();
        boolean isByIndex = count > 0 && method.getParameters().get(0).asType().getKind() == TypeKind.INT;
        switch (name) {
            case "add":
                return count == 2 ? Effect.INDEX : Effect.ADD;
            case "set":
                return count == 2 && isByIndex ? Effect.INDEX : Effect.ANY;
            case "remove":
                return count == 0 ? Effect.FIRST : isByIndex ? Effect.INDEX : Effect.KEY;
            case "addFirst": case "offerFirst": case "removeFirst": case "pollFirst": case "poll":
                return Effect.FIRST;
            case "addLast": case "offerLast": case "removeLast": case "pollLast": case "offer":
                return Effect.LAST;
            case "push": case "pop":
                return Effect.TOP;
            case "put": case "putIfAbsent": case "merge":
            case "compute": case "computeIfAbsent": case "computeIfPresent":
                return Effect.KEY;
            case "setValue":
                return owner.endsWith("Entry") ? Effect.ENTRY : Effect.ANY;
            default:
                return Effect.ANY;
        }
    }
}
