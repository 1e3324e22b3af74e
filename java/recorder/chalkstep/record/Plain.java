package chalkstep.record;

import java.io.File;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;

/** The values that are shown as what they hold, with no box and no arrow: none of them can change. */
final class Plain {
    static final int LONGEST_TEXT = 1000;
    private static final long LARGEST_EXACT = 1L << 53;
    private static final Set<Class<?>> TYPES = Set.of(
        String.class, Integer.class, Long.class, Double.class, Float.class, Short.class, Byte.class, Boolean.class,
        Character.class, BigInteger.class, BigDecimal.class, UUID.class, File.class, Class.class, Pattern.class,
            Word.class);

    private static final ClassValue<Boolean> IS_PLAIN = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            if (Enum.class.isAssignableFrom(type)) return isConstant(type);
            boolean isTime = type.getPackageName().equals("java.time");
            return TYPES.contains(type) || isTime || (Path.class.isAssignableFrom(type) && Classes.isJdk(type));
        }
    };

    /** Something that the recorder has to say in place of a value. */
    static final class Word {
        private final String text;

        Word(String text) {
            this.text = text;
        }

        @Override
        public String toString() {
            return text;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Word && text.equals(other.toString());
        }

        @Override
        public int hashCode() {
            return text.hashCode();
        }
    }

    private Plain() {}

    static boolean is(Object value) {
        return value == null || value instanceof Integer || value instanceof String || IS_PLAIN.get(value.getClass());
    }

    /** Whether two values are shown alike. */
    static boolean isSame(Object one, Object other) {
        if (one == other) return true;
        return one != null && other != null && one.getClass() == other.getClass() && is(one) && one.equals(other);
    }

    static String pack(Object value) {
        if (value == null || value instanceof Integer || value instanceof Boolean) return String.valueOf(value);
        if (value instanceof String) return text((String) value);
        if (value instanceof Short || value instanceof Byte) return value.toString();
        if (value instanceof Long && (Long) value > -LARGEST_EXACT && (Long) value < LARGEST_EXACT)
            return value.toString();
        if (value instanceof Double || value instanceof Float) {
            String digits = value.toString();
            if (Double.isFinite(((Number) value).doubleValue()) && !digits.equals("-0.0")) return digits;
        }
        if (value instanceof Character) return Text.word("'" + character((Character) value) + "'");
        if (value instanceof Enum) return Text.word(((Enum<?>) value).name());
        // Its digits take longer to find than the program took to work it out.
        if (value instanceof BigInteger && ((BigInteger) value).bitLength() > 3 * LONGEST_TEXT)
            return Text.word("a number of " + ((BigInteger) value).bitLength() + " bits");
        return Text.word(Text.shortened(value.toString(), LONGEST_TEXT));
    }

    /** A text, or the beginning of a long one. */
    static Object beginningOf(CharSequence text) {
        if (text.length() <= LONGEST_TEXT) return text.toString();
        String beginning = text.subSequence(0, 60).toString().replace("\n", "\\n");
        return new Word("\"" + beginning + "\"… (" + text.length() + " characters)");
    }

    private static String text(String text) {
        return text.length() <= LONGEST_TEXT ? Text.quoted(text) : pack(beginningOf(text));
    }

    private static String character(char letter) {
        if (letter == '\'') return "\\'";
        if (letter == '"' || (letter > '~' && !Character.isSurrogate(letter))) return String.valueOf(letter);
        String quoted = Text.quoted(String.valueOf(letter));
        return quoted.substring(1, quoted.length() - 1);
    }

    /** An enum's constant is shown by its name, unless it holds something that can change. */
    private static boolean isConstant(Class<?> type) {
        for (Class<?> one = type; one != Enum.class && !Classes.isJdk(one); one = one.getSuperclass())
            for (Field field : one.getDeclaredFields()) {
                Class<?> held = field.getType();
                boolean isFixed = Modifier.isFinal(field.getModifiers())
                    && (held.isPrimitive() || held.isEnum() || TYPES.contains(held));
                if (!isFixed && !Modifier.isStatic(field.getModifiers())) return false;
            }
        return true;
    }
}
