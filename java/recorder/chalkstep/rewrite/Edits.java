package chalkstep.rewrite;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Changes to a text that keep every line at its number. Insertions at one position stand in the order of
 * their making.
 */
final class Edits {
    static final class Edit {
        final int start;
        final int end;
        String text;

        Edit(int start, int end, String text) {
            this.start = start;
            this.end = end;
            this.text = text;
        }
    }

    private final List<Edit> edits = new ArrayList<>();

    Edit insert(int position, String text) {
        return replace(position, position, text);
    }

    Edit replace(int start, int end, String text) {
        Edit edit = new Edit(start, end, text);
        edits.add(edit);
        return edit;
    }

    String applyTo(String original) {
        edits.sort(Comparator.<Edit>comparingInt(edit -> edit.start).thenComparingInt(edit -> edit.end));
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (Edit edit : edits) {
            if (edit.start < done) continue;
            result.append(original, done, edit.start).append(edit.text);
            for (done = edit.start; done < edit.end; done++)
                if (original.charAt(done) == '\n' || original.charAt(done) == '\r')
                    result.append(original.charAt(done));
        }
        return result.append(original, done, original.length()).toString();
    }
}
