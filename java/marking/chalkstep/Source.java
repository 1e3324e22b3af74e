package chalkstep;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** A source that is held in memory, so that neither its file's name nor its folder matters. */
class Source extends SimpleJavaFileObject {
    private final String text;

    private Source(String base64) {
        super(URI.create("memory:///Main.java"), Kind.SOURCE);
        text = new String(Base64.getDecoder().decode(base64), StandardCharsets.UTF_8);
    }

    /** Standard input has a line of Base64 for each source. */
    static List<JavaFileObject> readAll() {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        return in.lines().map(Source::new).collect(Collectors.toList());
    }

    @Override
    public CharSequence getCharContent(boolean ignoresEncodingErrors) {
        return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
    }
}
