package chalkstep.record;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/**
 * Stands in for standard output and error. All that one statement prints is one step, though `printf`
 * writes in pieces.
 */
final class Console {
    private static final int MOST_PRINTED = 5_000_000;
    private static final int LONGEST_PIECE = 1 << 16;

    private final CallStack stack;
    private final ByteArrayOutputStream waiting = new ByteArrayOutputStream();
    private volatile String waitingKind;
    private Thread writer;
    private long printed;
    private long prints;

    Console(CallStack stack) {
        this.stack = stack;
    }

    PrintStream stream(String kind) {
        OutputStream bytes = new OutputStream() {
            @Override
            public void write(int one) {
                write(new byte[] {(byte) one}, 0, 1);
            }

            @Override
            public void write(byte[] some, int start, int count) {
                take(kind, some, start, count);
            }
        };
        return new PrintStream(bytes, false, StandardCharsets.UTF_8);
    }

    void flush() {
        if (waitingKind != null) tell();
    }

    private synchronized void take(String kind, byte[] bytes, int start, int count) {
        if (count == 0) return;
        Thread thread = Thread.currentThread();
        if (!kind.equals(waitingKind) || thread != writer) flush();
        waiting.write(bytes, start, count);
        waitingKind = kind;
        writer = thread;
        boolean isLine = thread != stack.thread && bytes[start + count - 1] == '\n';
        if (isLine || waiting.size() > LONGEST_PIECE) tell();
    }

    private synchronized void tell() {
        String kind = waitingKind;
        if (kind == null) return;
        waitingKind = null;
        ByteBuffer bytes = ByteBuffer.wrap(waiting.toByteArray());
        CharBuffer letters = CharBuffer.allocate(bytes.remaining());
        StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE).decode(bytes, letters, false);
        // The rest of a character may be yet to come.
        waiting.reset();
        waiting.write(bytes.array(), bytes.position(), bytes.remaining());
        String text = letters.flip().toString().replace(System.lineSeparator(), "\n");
        if (text.isEmpty() || ++prints > stack.settings.prints) return;
        boolean isAllKept = stack.settings.prints > MOST_PRINTED;
        if (isAllKept && (printed += text.length()) > MOST_PRINTED)
            stack.limits.stopEndless(
                "the program has printed more than 5,000,000 characters", "look for an endless loop, or print less");
        stack.tell(kind, isAllKept || text.length() <= 300 ? text : text.substring(0, 300) + "…\n", "");
    }
}
