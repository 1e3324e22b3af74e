package chalkstep.plan;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The tables that rewritten code refers to by number. The rewriter writes them, and the recorder reads them. */
public final class Plan {
    public final List<Place> places = new ArrayList<>();
    public final List<Variable> variables = new ArrayList<>();
    public final List<Routine> routines = new ArrayList<>();
    /** The binary names of the classes that come from the sources. Only the rewriter has them. */
    public final List<String> classes = new ArrayList<>();
    /** What the first steps say. */
    public final List<String> notes = new ArrayList<>();
    /** Set where a class runs unrecorded, so that anything may have changed at any step. */
    public boolean isLoose;
    /** Set where a run may leave something behind in its JVM. */
    public boolean isLasting;

    public Plan copy() {
        Plan copy = new Plan();
        copy.places.addAll(places);
        copy.variables.addAll(variables);
        copy.routines.addAll(routines);
        copy.classes.addAll(classes);
        copy.notes.addAll(notes);
        copy.isLoose = isLoose;
        copy.isLasting = isLasting;
        return copy;
    }

    public Place newPlace() {
        Place place = new Place();
        place.number = places.size();
        places.add(place);
        return place;
    }

    public Variable newVariable(String name, int slot) {
        Variable variable = new Variable();
        variable.number = variables.size();
        variable.name = name;
        variable.slot = slot;
        variables.add(variable);
        return variable;
    }

    public Routine newRoutine() {
        Routine routine = new Routine();
        routine.number = routines.size();
        routines.add(routine);
        return routine;
    }

    /** Java's own serialisation would take longer to start than most programs take to run. */
    public void write(DataOutput out) throws IOException {
        out.writeBoolean(isLoose);
        out.writeBoolean(isLasting);
        writeTexts(out, notes);
        out.writeInt(places.size());
        for (Place place : places)
            for (int number : new int[] {place.slots, place.level, place.flags}) out.writeInt(number);
        out.writeInt(variables.size());
        for (Variable variable : variables) {
            out.writeUTF(variable.name);
            out.writeInt(variable.slot);
        }
        out.writeInt(routines.size());
        for (Routine routine : routines) {
            out.writeUTF(routine.name);
            out.writeUTF(routine.home);
            writeTexts(out, routine.names);
            int[] numbers = {routine.kind.ordinal(), routine.place, routine.end, routine.opening, routine.next};
            for (int number : numbers) out.writeInt(number);
        }
    }

    public static Plan read(DataInput in) throws IOException {
        Plan plan = new Plan();
        plan.isLoose = in.readBoolean();
        plan.isLasting = in.readBoolean();
        readTexts(in, plan.notes);
        for (int left = in.readInt(); left > 0; left--) {
            Place place = plan.newPlace();
            place.slots = in.readInt();
            place.level = in.readInt();
            place.flags = in.readInt();
        }
        for (int left = in.readInt(); left > 0; left--) plan.newVariable(in.readUTF(), in.readInt());
        for (int left = in.readInt(); left > 0; left--) {
            Routine routine = plan.newRoutine();
            routine.name = in.readUTF();
            routine.home = in.readUTF();
            readTexts(in, routine.names);
            routine.kind = Routine.Kind.values()[in.readInt()];
            routine.place = in.readInt();
            routine.end = in.readInt();
            routine.opening = in.readInt();
            routine.next = in.readInt();
        }
        return plan;
    }

    private static void writeTexts(DataOutput out, List<String> texts) throws IOException {
        out.writeInt(texts.size());
        for (String text : texts) out.writeUTF(text);
    }

    private static void readTexts(DataInput in, List<String> texts) throws IOException {
        for (int left = in.readInt(); left > 0; left--) texts.add(in.readUTF());
    }
}
