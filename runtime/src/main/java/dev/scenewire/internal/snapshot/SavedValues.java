package dev.scenewire.internal.snapshot;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.WovenBehaviour;
import dev.scenewire.internal.stored.ClassShape;
import dev.scenewire.internal.stored.FieldReader;
import dev.scenewire.internal.stored.SaveInput;
import dev.scenewire.internal.util.ChunkedList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the fields of a save's behaviours. That waits until all objects exist, as a field may refer to any. */
final class SavedValues {
    private final SaveContext context;
    private final SaveReader save;
    private final SaveInput in;
    private final List<@Nullable Behaviour> behaviours = new ChunkedList<>();
    private int[] classes = new int[16];
    private final FieldReader.LateFills lateFills = new FieldReader.LateFills();

    /** By saved class. Its behaviours can go to several classes, if a rename has a place on some objects only. */
    private final List<Map<Class<?>, FieldReader>> readers = new ArrayList<>();

    SavedValues(SaveContext context, SaveReader save, Targets targets) {
        this.context = context;
        this.save = save;
        in = save.openValues(targets);
        save.classes.forEach(type -> readers.add(new HashMap<>()));
    }

    boolean hasFields(int savedClass) {
        return !save.classes.get(savedClass).fields().isEmpty();
    }

    /** Notes whose values come next. Null stands for a behaviour that has no place. */
    void add(int savedClass, @Nullable Behaviour behaviour) {
        if (behaviours.size() == classes.length) {
            classes = Arrays.copyOf(classes, 2 * classes.length);
        }
        classes[behaviours.size()] = savedClass;
        behaviours.add(behaviour);
    }

    void readAll() {
        // A world takes the saved clock, and a product has to fit the one that is there.
        double clockShift = save.header.world() == null ? context.peer.time() - save.header.networkTime() : 0;
        for (int i = 0; i < behaviours.size(); i++) {
            Behaviour behaviour = behaviours.get(i);
            ClassShape saved = save.classes.get(classes[i]);
            if (behaviour == null) {
                saved.skip(in);
                continue;
            }
            FieldReader reader = readers.get(classes[i]).get(behaviour.getClass());
            if (reader == null) {
                reader = new FieldReader(saved, context.classes.known(behaviour), in, clockShift, lateFills);
                readers.get(classes[i]).put(behaviour.getClass(), reader);
            }
            reader.begin();
            WovenBehaviour.scenewire$restoreFieldsOf(behaviour, reader);
        }
        in.expectEnd();
        lateFills.run();
    }
}
