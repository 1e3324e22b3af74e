package chalkstep.plan;

import java.nio.charset.StandardCharsets;
import java.util.*;

/** A line from Chalkstep. Each word is a name, a colon and a value in Base64, and a name may come several times. */
public final class Request {
    private final Map<String, List<byte[]>> values = new HashMap<>();

    public Request(String line) {
        for (String word : line.split(" ")) {
            int colon = word.indexOf(':');
            String name = word.substring(0, colon);
            if (!values.containsKey(name)) values.put(name, new ArrayList<>());
            values.get(name).add(Base64.getDecoder().decode(word.substring(colon + 1)));
        }
    }

    public byte[] bytes(String name) {
        return values.containsKey(name) ? values.get(name).get(0) : new byte[0];
    }

    public String text(String name) {
        return new String(bytes(name), StandardCharsets.UTF_8);
    }

    public List<String> all(String name) {
        List<String> texts = new ArrayList<>();
        for (byte[] value : values.getOrDefault(name, List.of())) texts.add(new String(value, StandardCharsets.UTF_8));
        return texts;
    }

    public boolean is(String name) {
        return text(name).equals("true");
    }

    /** With none, there is no limit. */
    public long number(String name) {
        return values.containsKey(name) ? Long.parseLong(text(name)) : Long.MAX_VALUE;
    }
}
