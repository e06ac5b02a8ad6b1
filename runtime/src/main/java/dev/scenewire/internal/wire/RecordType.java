package dev.scenewire.internal.wire;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A record: a flag for whether there is one, then its components. If its constructor refuses exact values, the sender
 * made them up. But a reference may arrive as null and a number rounded through nobody's fault, and then so does it.
 */
final class RecordType extends ValueType {
    private final String name;
    private final ValueType[] parts;
    private final boolean refers;
    private final Function<Object, @Nullable Object[]> split;
    private final Function<@Nullable Object[], Object> join;

    RecordType(
            String name,
            ValueType[] parts,
            Function<Object, @Nullable Object[]> split,
            Function<@Nullable Object[], Object> join) {
        super(name + " of " + Arrays.toString(parts), Arrays.stream(parts).allMatch(ValueType::isExact));
        this.name = name;
        this.parts = parts;
        refers = Arrays.stream(parts).anyMatch(ValueType::refers);
        this.split = split;
        this.join = join;
    }

    @Override
    public void write(Output out, @Nullable Object value) {
        out.writeBoolean(value != null);
        if (value != null) {
            ValueTypes.writeAll(out, parts, split.apply(value));
        }
    }

    @Override
    public @Nullable Object read(Input in) {
        if (!in.readBoolean()) {
            return null;
        }
        @Nullable Object[] values = ValueTypes.readAll(in, parts);
        try {
            return Violation.unlessRefused(name, () -> join.apply(values));
        } catch (Violation refusal) {
            if (isExact()) {
                throw refusal;
            }
            in.loseRecord(refusal.toDisconnect().detail());
            return null;
        }
    }

    @Override
    public boolean refers() {
        return refers;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public @Nullable Object without(@Nullable Object value, Predicate<Object> lacking) {
        if (value == null || !refers) {
            return value;
        }
        @Nullable Object[] values = split.apply(value);
        boolean changed = false;
        for (int i = 0; i < parts.length; i++) {
            Object before = values[i];
            values[i] = parts[i].without(before, lacking);
            changed |= values[i] != before;
        }
        return changed ? joinOr(values, null) : value;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public @Nullable Object withHidden(@Nullable Object edited, @Nullable Object former, Predicate<Object> hidden) {
        if (edited == null || former == null || !refers) {
            return edited;
        }
        @Nullable Object[] values = split.apply(edited);
        @Nullable Object[] formerValues = split.apply(former);
        boolean changed = false;
        for (int i = 0; i < parts.length; i++) {
            Object before = values[i];
            boolean standsIn = before == null && parts[i].without(formerValues[i], hidden) == null;
            values[i] = standsIn ? formerValues[i] : parts[i].withHidden(before, formerValues[i], hidden);
            changed |= values[i] != before;
        }
        return changed ? joinOr(values, former) : edited;
    }

    private @Nullable Object joinOr(@Nullable Object[] values, @Nullable Object ifRefused) {
        try {
            return join.apply(values);
        } catch (RuntimeException | AssertionError refusal) {
            return ifRefused;
        }
    }

    @Override
    public boolean isFinite(@Nullable Object value) {
        if (value == null) {
            return true;
        }
        @Nullable Object[] values = split.apply(value);
        return IntStream.range(0, parts.length).allMatch(i -> parts[i].isFinite(values[i]));
    }

    @Override
    public Object blend(Object from, Object to, double share) {
        @Nullable Object[] values = split.apply(from);
        @Nullable Object[] goals = split.apply(to);
        for (int i = 0; i < parts.length; i++) {
            Object value = values[i];
            Object goal = goals[i];
            values[i] = value == null || goal == null ? value : parts[i].blend(value, goal, share);
        }
        return join.apply(values);
    }
}
