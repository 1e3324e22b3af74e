package chalkstep;

import java.util.Collection;
import java.util.Map;
import java.util.stream.Collectors;

/** The JDK has no JSON of its own. This writes it in ASCII, which every locale prints alike. */
public class Json {
    public static String of(Object value) {
        if (value instanceof Map)
            return ((Map<?, ?>) value).entrySet().stream()
                .map(entry -> of(entry.getKey()) + ":" + of(entry.getValue()))
                .collect(Collectors.joining(",", "{", "}"));
        if (value instanceof Collection)
            return ((Collection<?>) value).stream().map(Json::of).collect(Collectors.joining(",", "[", "]"));
        if (!(value instanceof String)) return String.valueOf(value);
        return ((String) value).chars().mapToObj(Json::character).collect(Collectors.joining("", "\"", "\""));
    }

    private static String character(int code) {
        boolean isPlain = code >= ' ' && code <= '~' && code != '"' && code != '\\';
        return isPlain ? String.valueOf((char) code) : String.format("\\u%04x", code);
    }
}
