package chalkstep.plan;

import java.io.*;
import java.util.HashMap;
import java.util.Map;

/** A rewritten program, as it goes from the JVM that builds it to the one that runs it. */
public final class Image {
    public final Plan plan;
    public final Map<String, byte[]> classes;

    public Image(Plan plan, Map<String, byte[]> classes) {
        this.plan = plan;
        this.classes = classes;
    }

    public byte[] toBytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        plan.write(out);
        out.writeInt(classes.size());
        for (Map.Entry<String, byte[]> one : classes.entrySet()) {
            out.writeUTF(one.getKey());
            out.writeInt(one.getValue().length);
            out.write(one.getValue());
        }
        return bytes.toByteArray();
    }

    public static Image of(byte[] bytes) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        Image image = new Image(Plan.read(in), new HashMap<>());
        for (int left = in.readInt(); left > 0; left--) image.classes.put(in.readUTF(), in.readNBytes(in.readInt()));
        return image;
    }
}
