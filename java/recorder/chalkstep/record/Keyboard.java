package chalkstep.record;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Stands in for standard input. A line arrives when the program is ready for one, as at a keyboard. */
final class Keyboard extends InputStream {
    private final CallStack stack;
    /** Whole lines, in UTF-8. */
    private final byte[] typed;
    private int position;
    private int lineEnd;
    private boolean isClosed;
    private long statementsAtRead = -1;

    Keyboard(CallStack stack, byte[] typed) {
        this.stack = stack;
        this.typed = typed;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public synchronized int read(byte[] into, int start, int most) throws IOException {
        if (isClosed) throw new IOException("Stream closed");
        if (most == 0) return 0;
        if (position == lineEnd && !takeLine()) return -1;
        int count = Math.min(most, lineEnd - position);
        System.arraycopy(typed, position, into, start, count);
        position += count;
        statementsAtRead = stack.limits.statements;
        return count;
    }

    /**
     * A reader asks this straight after reading, to fill its buffer. Only the program's own asking hears of
     * later lines.
     */
    @Override
    public synchronized int available() {
        return (statementsAtRead == stack.limits.statements ? lineEnd : typed.length) - position;
    }

    /** As when one Scanner is closed, and a second then finds nothing. */
    @Override
    public void close() {
        isClosed = true;
    }

    private boolean takeLine() {
        stack.console.flush();
        if (position == typed.length) {
            if (!stack.settings.isInputEnded) {
                stack.catchUp();
                stack.limits.end("waiting", "");
            }
            return false;
        }
        while (typed[lineEnd++] != '\n') continue;
        stack.tell("input", new String(typed, position, lineEnd - position, StandardCharsets.UTF_8), "");
        return true;
    }
}
