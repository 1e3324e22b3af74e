package chalkstep.record;

import chalkstep.plan.Effect;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/** An object that the trace has, with a copy of what the trace says that it holds. */
final class Known {
    private static final String TOO_LONG = "over 200,000: the items are not recorded";
    private static final String UNREADABLE = "not shown: they cannot be read without running the program's code";
    private static final String RETIRED = "not shown: this view of a collection is no longer followed";

    final int id;
    final Layout layout;
    /** The latest sweep that has read it. */
    int sweep;
    boolean isQueued;
    /** Set for a view that was left unread when what it shows changed. */
    boolean isRetired;
    private final Heap heap;
    private WeakReference<Object> object;
    private Object[] fields;
    /** Null unless the trace has its items. */
    private Contents contents;
    /** Why it has none. */
    private String excuse;

    Known(Heap heap, int id, Layout layout) {
        this.heap = heap;
        this.id = id;
        this.layout = layout;
    }

    Object object() {
        return object == null ? null : object.get();
    }

    void become(Object value) {
        object = new WeakReference<>(value);
    }

    int size() {
        return contents == null ? 0 : contents.size();
    }

    /** For an object whose constructor is about to run. */
    void beginEmpty() {
        fields = layout.defaults();
        fill();
    }

    /** Records whatever has changed. Unless `isTrusting`, it records everything. */
    void read(boolean isTrusting) {
        Object value = object();
        if (value == null) return;
        isRetired = false;
        Object[] before = fields;
        try {
            fields = layout.read(value);
        } catch (Heap.Refusal | LinkageError | InternalError unreadable) {
            // A class whose initialiser has failed can no longer be read.
            return;
        }
        heap.work += fields.length + 1;
        if (!readContents(value, isTrusting && before != null)) {
            fill();
            return;
        }
        for (int index = 0; index < fields.length; index++)
            if (!Plain.isSame(before[index], fields[index]))
                heap.write(id, Text.quoted(layout.names.get(index)), fields[index]);
        if (layout.isEntry() && before[0] != fields[0]) heap.views.noteEntry(this, fields[0]);
    }

    /** Records what one effect did, at the cost of that alone if it can. */
    void follow(Effect effect, Object key) {
        boolean isNarrow = effect != Effect.ANY && contents != null && !isQueued;
        try {
            if (isNarrow && contents.follow(object(), effect, key)) return;
        } catch (Heap.Refusal | RuntimeException unanswerable) {
            // The collection would need the user's hashCode or compareTo to answer, or refuses the key.
        }
        heap.queue(this);
    }

    boolean hasKey(Object key) {
        return contents instanceof Entries && ((Entries) contents).has(key);
    }

    void retire() {
        if (isRetired || layout.kind == Layout.Kind.OBJECT || fields == null) return;
        isRetired = true;
        contents = null;
        excuse = RETIRED;
        fill();
    }

    List<Object> values() {
        List<Object> all = contents == null ? new ArrayList<>() : contents.values();
        if (fields != null) for (Object field : fields) all.add(field);
        return all;
    }

    /** Says whether the changes have been recorded one by one. If not, a `fill` is due. */
    private boolean readContents(Object value, boolean isTrusting) {
        if (layout.kind == Layout.Kind.OBJECT || layout.kind == Layout.Kind.FUNCTION) {
            if (!isTrusting && layout.isEntry()) heap.views.noteEntry(this, fields[0]);
            return isTrusting;
        }
        String was = excuse;
        Object[] items = null;
        try {
            excuse = Contents.sizeOf(value) > heap.mostItems ? TOO_LONG : null;
            if (excuse == null) items = Contents.itemsOf(value, layout.kind);
        } catch (Heap.Refusal | RuntimeException unreadable) {
            excuse = UNREADABLE;
        }
        if (items == null) {
            contents = null;
            return isTrusting && excuse.equals(was);
        }
        if (isTrusting && contents != null) return contents.update(items);
        contents = layout.kind == Layout.Kind.LIST ? new Items(heap, id, items) : new Entries(heap, this, items);
        return false;
    }

    private void fill() {
        StringBuilder event = new StringBuilder("[\"fill\",").append(id).append(",[");
        String comma = "";
        for (int index = 0; index < fields.length; index++, comma = ",")
            event.append(comma).append(Text.quoted(layout.names.get(index))).append(',')
                .append(heap.pack(fields[index]));
        if (excuse != null)
            event.append(comma).append(excuse.equals(TOO_LONG) ? "\"length\"," : "\"items\",")
                .append(Text.word(excuse));
        event.append("],[");
        if (contents != null) event.append(heap.packAll(contents.values()));
        heap.log.change(event.append("]]").toString());
    }
}
