package chalkstep.record;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.zip.Deflater;

/** Gathers events, and sends them to Chalkstep: a line of JSON for each chunk, type and end. */
final class Log {
    /** About as much as a seek can unpack within half a millisecond. */
    private static final int CHUNK_LETTERS = 10_000;

    volatile int steps;
    /** Set once a chunk has found no room. It and all after it are lost. */
    volatile boolean isFull;
    private final Settings settings;
    private final Deflater deflater = new Deflater(3, true);
    private final StringBuilder events = new StringBuilder();
    private boolean isClosed;
    private long packed;
    private long unpacked;
    /** The latest steps, while they are all calls that an exception ends: how many, and where they begin. */
    private int unwound;
    private int unwindingFrom;

    Log(Settings settings) {
        this.settings = settings;
    }

    synchronized void change(String event) {
        if (events.length() > CHUNK_LETTERS) flush();
        unwound = 0;
        events.append(event).append(',');
    }

    synchronized void step(String event) {
        change(event);
        steps++;
    }

    /** An unwinding stays here until it is known to be caught. */
    synchronized void unwind(String event) {
        if (unwound++ == 0) unwindingFrom = events.length();
        events.append(event).append(',');
        steps++;
    }

    /** The calls that a fault unwinds stay open, so that the last step shows the stack as it was. */
    synchronized void dropUnwinding() {
        if (unwound > 0) events.setLength(unwindingFrom);
        steps -= unwound;
        unwound = 0;
    }

    synchronized void flush() {
        if (events.length() == 0) return;
        byte[] json = ("[" + events.substring(0, events.length() - 1) + "]").getBytes(StandardCharsets.ISO_8859_1);
        events.setLength(0);
        unwound = 0;
        String chunk = pack(json);
        isFull |= (unpacked += json.length) > settings.mostUnpacked || (packed += chunk.length()) > settings.mostPacked;
        if (!isFull) write("{\"chunk\":\"" + chunk + "\",\"steps\":" + steps + "}");
    }

    synchronized void write(String line) {
        if (!isClosed) Channel.write(line);
    }

    /** Sends the rest, and then how the run has ended. Whatever comes later is lost. */
    synchronized void close(String end) {
        flush();
        write(end);
        isClosed = true;
    }

    /** As src/timeline/packed.ts does: deflated, in letters, and then the FNV-1a of the text. */
    private String pack(byte[] json) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] piece = new byte[8192];
        deflater.reset();
        deflater.setInput(json);
        deflater.finish();
        while (!deflater.finished()) bytes.write(piece, 0, deflater.deflate(piece));
        int digest = 0x811c9dc5;
        for (byte letter : json) digest = (digest ^ letter) * 0x01000193;
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.toByteArray())
            + Long.toHexString(0x100000000L + Integer.toUnsignedLong(digest)).substring(1);
    }
}
