package dev.scenewire.internal.snapshot;

import dev.scenewire.internal.SavedLayout;
import dev.scenewire.internal.stored.SaveOutput;
import dev.scenewire.internal.stored.SavedClass;
import dev.scenewire.internal.util.ChunkedList;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The state that a {@link Capture} has copied. It shares nothing that the world can change, so any thread may encode it. */
public final class Snapshot {
    /** A layout that is in use, with the class of each type that has been met on it. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record UsedLayout(
            int number, SavedLayout layout, @Nullable SavedClass[] classes) {}

    /** Where an object or a behaviour of the scene is, for a product that refers to it. */
    record ScenePlace(String scene, String path, String className) {}

    final List<UsedLayout> layouts = new ArrayList<>();

    /** The objects and behaviours, by their numbers. Only their identities are used. */
    final List<Object> targets = new ChunkedList<>();

    /** The numbers that are objects', and not behaviours'. */
    final BitSet objects = new BitSet();

    final IdentityHashMap<Object, ScenePlace> scenePlaces = new IdentityHashMap<>();
    final Output groups = PlainBytes.output();
    final SaveOutput values = new SaveOutput();

    private final Header header;

    Snapshot(Header header) {
        this.header = header;
    }

    /** About how much memory this holds. */
    long footprint() {
        return values.footprint() + groups.size() + (long) Long.BYTES * targets.size();
    }

    public byte[] encode() {
        Output out = Envelope.begin();
        out.reserve((int) Math.min(values.footprint() + groups.size(), Envelope.MOST_BYTES));
        header.write(out);
        writeTemplates(out);
        out.writeCount(groups.size());
        out.append(groups);
        ReferenceNumbers numbers = new ReferenceNumbers(values.references(), targets, objects);
        values.writeTo(out, (to, reference) -> writeReference(to, reference, numbers));
        return Envelope.finish(out);
    }

    private void writeTemplates(Output out) {
        Map<SavedClass, Integer> numbers = new LinkedHashMap<>();
        for (UsedLayout used : layouts) {
            Arrays.stream(used.classes)
                    .filter(Objects::nonNull)
                    .forEach(type -> numbers.putIfAbsent(type, numbers.size()));
        }
        out.writeCount(numbers.size());
        numbers.keySet().forEach(type -> type.shape().write(out));
        out.writeCount(layouts.size());
        for (UsedLayout used : layouts) {
            int[] classNumbers = Arrays.stream(used.classes)
                    .mapToInt(type -> numbers.getOrDefault(type, -1))
                    .toArray();
            Template.write(out, used.layout, classNumbers);
        }
    }

    private void writeReference(Output out, @Nullable Object reference, ReferenceNumbers numbers) {
        if (reference == null) {
            out.writeVarint(Codes.NULL);
            return;
        }
        int number = numbers.next();
        ScenePlace place = number >= 0 ? null : scenePlaces.get(reference);
        if (place == null) {
            out.writeVarint(number < 0 ? Codes.LOST : (long) Codes.FIRST_TARGET + number);
        } else {
            out.writeVarint(Codes.IN_SCENE);
            out.writeString(place.scene);
            out.writeString(place.path);
            out.writeString(place.className);
        }
    }
}
