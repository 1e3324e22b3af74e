package chalkstep.record;

import chalkstep.Json;
import chalkstep.plan.Request;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.*;

/**
 * The copy of the data files that a run works on. Only this JVM touches it: outside the isolation, a link
 * that the program had put there could lead to a marker's files.
 */
final class Folder {
    private static final File TOP = new File(".");

    private final Map<String, String> given = new LinkedHashMap<>();
    private final long mostBytes;

    /** Empties the folder, and puts the request's files in it. */
    Folder(Request request) {
        mostBytes = request.number("mostFileBytes");
        empty(TOP);
        List<String> names = request.all("fileName");
        List<String> texts = request.all("fileText");
        for (int index = 0; index < names.size(); index++) {
            File file = new File(TOP, names.get(index));
            file.getParentFile().mkdirs();
            try (OutputStream out = new FileOutputStream(file)) {
                out.write(texts.get(index).getBytes(StandardCharsets.UTF_8));
                given.put(names.get(index), texts.get(index));
            } catch (IOException refused) {
                // The program could not have opened a file of that name either, and will say so.
            }
        }
    }

    /** Tells of each file that is not as it was given. One that is gone has no text. */
    void report() {
        report(TOP, "");
        for (String name : given.keySet()) Channel.write(Json.of(Map.of("file", name)));
    }

    private void report(File folder, String prefix) {
        for (File file : entriesOf(folder)) {
            String name = prefix + file.getName();
            if (file.isDirectory()) {
                if (!isLink(file)) report(file, name + "/");
            } else if (file.isFile() && !isLink(file) && file.length() <= mostBytes) {
                try (InputStream in = new FileInputStream(file)) {
                    String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
                    if (!text.equals(given.remove(name))) Channel.write(Json.of(Map.of("file", name, "text", text)));
                } catch (IOException unreadable) {
                    // It counts as gone.
                }
            }
        }
    }

    private static void empty(File folder) {
        for (File file : entriesOf(folder)) {
            if (file.isDirectory() && !isLink(file)) empty(file);
            file.delete();
        }
    }

    private static boolean isLink(File file) {
        return Files.isSymbolicLink(file.toPath());
    }

    private static File[] entriesOf(File folder) {
        File[] entries = Objects.requireNonNullElse(folder.listFiles(), new File[0]);
        Arrays.sort(entries);
        return entries;
    }
}
