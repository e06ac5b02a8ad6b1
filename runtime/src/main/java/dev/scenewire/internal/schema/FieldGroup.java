package dev.scenewire.internal.schema;

import dev.scenewire.Behaviour;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class's predicted fields or its inputs, which are saved and loaded together. The primitives come first. */
public final class FieldGroup {
    public final SyncedField[] fields;

    /** How many of the fields are primitives. */
    public final int primitives;

    private final boolean inputs;

    // Each class that declares some of the primitives copies its own, starting at its offset.
    private final ClassDescriptor[] descriptors;
    private final int[] offsets;

    /** The usual case of one such class, which needs no loop. */
    private final @Nullable ClassDescriptor only;

    FieldGroup(SyncedField[] all, boolean inputs) {
        this.inputs = inputs;
        List<SyncedField> members = new ArrayList<>();
        List<SyncedField> objects = new ArrayList<>();
        List<ClassDescriptor> declaring = new ArrayList<>();
        offsets = new int[all.length];
        for (SyncedField field : all) {
            if (inputs ? field.input : field.predicted) {
                if (field.primitive != null && !declaring.contains(field.descriptor)) {
                    offsets[declaring.size()] = members.size();
                    declaring.add(field.descriptor);
                }
                (field.primitive == null ? objects : members).add(field);
            }
        }
        primitives = members.size();
        members.addAll(objects);
        fields = members.toArray(new SyncedField[0]);
        descriptors = declaring.toArray(new ClassDescriptor[0]);
        only = descriptors.length == 1 ? descriptors[0] : null;
    }

    public boolean isEmpty() {
        return fields.length == 0;
    }

    public boolean refers() {
        for (SyncedField field : fields) {
            if (field.type.refers()) {
                return true;
            }
        }
        return false;
    }

    /** Copies the bits of the primitives to an array. */
    public void save(Behaviour behaviour, long[] to, int at) {
        if (only == null) {
            saveEach(behaviour, to, at);
        } else if (inputs) {
            only.saveInputs(behaviour, to, at);
        } else {
            only.savePredicted(behaviour, to, at);
        }
    }

    private void saveEach(Behaviour behaviour, long[] to, int at) {
        for (int i = 0; i < descriptors.length; i++) {
            if (inputs) {
                descriptors[i].saveInputs(behaviour, to, at + offsets[i]);
            } else {
                descriptors[i].savePredicted(behaviour, to, at + offsets[i]);
            }
        }
    }

    /** Stores the primitives from an array, past every wrapper. */
    public void load(Behaviour behaviour, long[] from, int at) {
        if (only == null) {
            loadEach(behaviour, from, at);
        } else if (inputs) {
            only.loadInputs(behaviour, from, at);
        } else {
            only.loadPredicted(behaviour, from, at);
        }
    }

    private void loadEach(Behaviour behaviour, long[] from, int at) {
        for (int i = 0; i < descriptors.length; i++) {
            if (inputs) {
                descriptors[i].loadInputs(behaviour, from, at + offsets[i]);
            } else {
                descriptors[i].loadPredicted(behaviour, from, at + offsets[i]);
            }
        }
    }
}
