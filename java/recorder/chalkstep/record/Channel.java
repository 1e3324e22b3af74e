package chalkstep.record;

import java.io.*;
import java.nio.charset.StandardCharsets;

/** The JVM's own standard streams, by which it speaks to Chalkstep. The program gets others. */
public final class Channel {
    public static final BufferedReader IN =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);

    private Channel() {}

    public static synchronized void write(String line) {
        try {
            OUT.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException gone) {
            Runtime.getRuntime().halt(1);
        }
    }
}
