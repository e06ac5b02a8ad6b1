package dev.scenewire.internal.stored;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A record. Its shape names the components, so they may change places, come and go. */
final class RecordType extends SavedType {
    private final List<Member> members;
    private final SavedType[] parts;
    private final Function<Object, @Nullable Object[]> split;
    private final Function<@Nullable Object[], Object> join;

    RecordType(
            String name,
            List<Member> members,
            Function<Object, @Nullable Object[]> split,
            Function<@Nullable Object[], Object> join) {
        super(new Shape(
                Shape.Kind.RECORD,
                name,
                members.stream().map(Member::name).toList(),
                members.stream().map(member -> member.type().shape).toList()));
        this.members = members;
        parts = members.stream().map(Member::type).toArray(SavedType[]::new);
        this.split = split;
        this.join = join;
    }

    @Override
    void write(SaveOutput out, @Nullable Object value) {
        out.writeBoolean(value != null);
        if (value != null) {
            @Nullable Object[] values = split.apply(value);
            for (int i = 0; i < parts.length; i++) {
                parts[i].write(out, values[i]);
            }
        }
    }

    @Override
    @Nullable
    Object read(SaveInput in) {
        if (!in.values.readBoolean()) {
            return null;
        }
        int lost = in.lostReferences();
        @Nullable Object[] values = new Object[parts.length];
        for (int i = 0; i < parts.length; i++) {
            values[i] = parts[i].read(in);
        }
        return in.mismatches.isRefusing() ? Absent.VALUE : make(values, in.lostReferences() != lost, in.mismatches);
    }

    @Override
    @Nullable
    Object adaptNullable(@Nullable Object plain, @Nullable Object present, Mismatches mismatches) {
        if (!(plain instanceof Map<?, ?> given)) {
            return super.adaptNullable(plain, present, mismatches);
        }
        PlainValues.Components saved =
                new PlainValues.Components(given instanceof PlainValues.Components read ? read.type : shape.name());
        given.forEach((name, value) -> saved.put(String.valueOf(name), value));
        if (!Member.convert(List.of(saved.type, shape.name()), saved, mismatches)) {
            return Absent.VALUE;
        }
        @Nullable Object[] values = Member.claim(members, saved, name -> saved.type, mismatches.rules);
        saved.keySet()
                .forEach(name -> mismatches.reportMember(saved.type, shape.name(), name, "there is no such component"));
        adaptComponents(values, saved.type, present, mismatches);
        return make(values, given instanceof PlainValues.Components read && read.lostReference, mismatches);
    }

    private void adaptComponents(
            @Nullable Object[] values, String savedType, @Nullable Object present, Mismatches mismatches) {
        // The refusal of an earlier item belongs to the field that holds both, and not to a component of this one.
        String outer = mismatches.takeRefusal();
        @Nullable Object[] defaults = present == null ? null : split.apply(present);
        for (int i = 0; i < parts.length; i++) {
            Object fallback = defaults == null ? parts[i].zero() : defaults[i];
            Object value =
                    values[i] == Absent.VALUE ? fallback : parts[i].adaptNullable(values[i], fallback, mismatches);
            String refusal = mismatches.takeRefusal();
            if (refusal != null) {
                mismatches.reportMember(savedType, shape.name(), members.get(i).name(), refusal);
            }
            values[i] = refusal != null || value == Absent.VALUE ? fallback : value;
        }
        if (outer != null) {
            mismatches.refuse(outer);
        }
    }

    /** For a value that is no map, and so has to be a record that a migration made. */
    @Override
    Object adapt(Object plain, @Nullable Object present, Mismatches mismatches) {
        try {
            @Nullable Object[] values = split.apply(plain);
            return values.length == 0 && !make(values).getClass().isInstance(plain) ? refuse(plain, mismatches) : plain;
        } catch (ClassCastException otherType) {
            return refuse(plain, mismatches);
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    @Nullable
    Object without(@Nullable Object value, Predicate<Object> gone) {
        if (value == null || !refers) {
            return value;
        }
        @Nullable Object[] values = split.apply(value);
        boolean changed = false;
        for (int i = 0; i < parts.length; i++) {
            Object before = values[i];
            values[i] = parts[i].without(before, gone);
            changed |= values[i] != before;
        }
        try {
            return changed ? make(values) : value;
        } catch (RuntimeException | AssertionError refusal) {
            return null;
        }
    }

    private Object make(@Nullable Object[] values) {
        return join.apply(values);
    }

    /** As on the wire, a record that cannot do without a lost reference is null itself. */
    private @Nullable Object make(@Nullable Object[] values, boolean lostReference, Mismatches mismatches) {
        try {
            return make(values);
        } catch (RuntimeException | AssertionError refusal) {
            return lostReference
                    ? null
                    : mismatches.refuse("the constructor of " + shape + " refuses the saved values: " + refusal);
        }
    }
}
