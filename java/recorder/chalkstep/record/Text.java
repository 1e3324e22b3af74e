package chalkstep.record;

/** Writes texts as JSON, in ASCII, at the speed that a million steps need. */
final class Text {
    private Text() {}

    static String quoted(CharSequence text) {
        StringBuilder json = new StringBuilder(text.length() + 2).append('"');
        for (int index = 0; index < text.length(); index++) {
            char letter = text.charAt(index);
            if (letter == '"' || letter == '\\') json.append('\\').append(letter);
            else if (letter == '\n') json.append("\\n");
            else if (letter >= ' ' && letter <= '~') json.append(letter);
            else json.append("\\u").append(Integer.toHexString(0x10000 + letter), 1, 5);
        }
        return json.append('"').toString();
    }

    /** A primitive that JSON lacks. */
    static String word(String text) {
        return "[" + quoted(text) + "]";
    }

    static String shortened(String text, int most) {
        return text.length() <= most ? text : text.substring(0, most) + "…";
    }
}
