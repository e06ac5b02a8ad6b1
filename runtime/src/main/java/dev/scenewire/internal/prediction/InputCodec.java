package dev.scenewire.internal.prediction;

import dev.scenewire.internal.schema.FieldGroup;
import dev.scenewire.internal.simulation.Frames;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PrimitiveType;
import org.jspecify.annotations.Nullable;

/**
 * Encodes one behaviour's inputs for a run of steps. A packet has to make sense alone, so its first entry is given in full,
 * less what is at its starting value. Each later one gives only how it differs from the one before or, if that is shorter,
 * from where the last two were heading. A frame's extra numbers, which are its views, travel like whole-number inputs.
 */
public final class InputCodec {
    // An entry's head has these flags, and then a bit for each column that differs.
    private static final int GAP = 1;
    private static final int EXTRAPOLATED = 2;
    private static final int FLAG_BITS = 2;
    private static final int COLUMNS_IN_A_HEAD = 60;

    private final Frames starting;
    private final FieldGroup group;

    /** The columns are the primitives, the views and then the other fields. */
    private final int numbers;

    private final boolean[] differs;

    /** The codes of the last entry, and how they differed from those before. */
    private final long[] codes;

    private final long[] trends;
    private final Frames last;
    private long lastStep;
    private boolean first;

    public InputCodec(Frames starting, int views) {
        this.starting = starting;
        group = starting.group;
        numbers = group.primitives + views;
        differs = new boolean[group.fields.length + views];
        codes = new long[numbers];
        trends = new long[numbers];
        last = starting.like(1, views);
    }

    /** Starts a record. */
    public void begin() {
        first = true;
        last.copy(0, starting, 0);
        for (int i = 0; i < numbers; i++) {
            codes[i] = i < group.primitives ? codeOf(starting, 0, i) : 0;
            trends[i] = 0;
        }
    }

    /** The one frame that holds what was last read. */
    public Frames last() {
        return last;
    }

    /** Steps have to rise. */
    public void write(Output out, Frames inputs, long step) {
        boolean extrapolated = bitsOfChange(inputs, step, true) < bitsOfChange(inputs, step, false);
        for (int i = 0; i < differs.length; i++) {
            differs[i] = i < numbers
                    ? codeOf(inputs, step, i) != expected(i, extrapolated)
                    : !inputs.alike(step, fieldOf(i), last, 0);
        }
        boolean gap = !first && step != lastStep + 1;
        if (first) {
            out.writeVarint(step);
        }
        writeHead(out, (gap ? GAP : 0) | (extrapolated ? EXTRAPOLATED : 0));
        if (gap) {
            out.writeVarint(step - lastStep);
        }
        for (int i = 0; i < differs.length; i++) {
            int start = out.size();
            writeColumn(out, inputs, step, i, extrapolated);
            if (i < group.primitives || i >= numbers) {
                group.fields[fieldOf(i)].countBytes(out.size() - start);
            }
        }
        last.copy(0, inputs, step);
        lastStep = step;
        first = false;
    }

    /** Reads an entry into {@link #last}, and returns its step. A value that is not finite becomes the starting one. */
    public long read(Input in) {
        long step = first ? in.readId() : lastStep + 1;
        int flags = readHead(in);
        if ((flags & GAP) != 0) {
            step = lastStep + Math.max(1, in.readUpTo(Integer.MAX_VALUE, "a gap between two inputs"));
        }
        for (int i = 0; i < numbers; i++) {
            readNumber(in, i, expected(i, (flags & EXTRAPOLATED) != 0));
        }
        for (int i = numbers; i < differs.length; i++) {
            if (differs[i]) {
                readValue(in, fieldOf(i));
            }
        }
        lastStep = step;
        first = false;
        return step;
    }

    private void writeColumn(Output out, Frames inputs, long step, int column, boolean extrapolated) {
        if (column >= numbers) {
            if (differs[column]) {
                group.fields[fieldOf(column)].type.write(out, inputs.value(step, fieldOf(column)));
            }
            return;
        }
        PrimitiveType type = typeOf(column);
        long code = codeOf(inputs, step, column);
        if (differs[column] && !isFlag(column)) {
            if (first && type != null) {
                type.writeBits(out, inputs.bits(step, column));
            } else {
                out.writeLong(code - expected(column, extrapolated));
            }
        }
        remember(column, code);
    }

    private void readNumber(Input in, int column, long expected) {
        PrimitiveType type = typeOf(column);
        long code = expected;
        if (differs[column] && isFlag(column)) {
            code ^= 1;
        } else if (differs[column]) {
            code = first && type != null ? type.toCode(type.readBits(in)) : expected + in.readLong();
        }
        remember(column, code);
        long bits = type == null ? code : type.fromCode(code);
        last.setBits(0, column, type == null || type.isCodeOfFinite(code) ? bits : starting.bits(0, column));
    }

    private void readValue(Input in, int index) {
        int nonFinite = in.nonFiniteNumbers();
        last.setValue(0, index, group.fields[index].type.read(in));
        if (in.takeRefusal() != null || in.nonFiniteNumbers() != nonFinite) {
            last.copyField(0, index, starting, 0);
        }
    }

    private void writeHead(Output out, int flags) {
        for (int from = 0; from < differs.length; from += COLUMNS_IN_A_HEAD) {
            long mask = 0;
            for (int i = from; i < Math.min(from + COLUMNS_IN_A_HEAD, differs.length); i++) {
                mask |= differs[i] ? 1L << (i - from) : 0;
            }
            out.writeVarint(mask << FLAG_BITS | flags);
        }
    }

    private int readHead(Input in) {
        long head = 0;
        for (int from = 0; from < differs.length; from += COLUMNS_IN_A_HEAD) {
            int count = Math.min(COLUMNS_IN_A_HEAD, differs.length - from);
            head = in.readUpTo((1L << (count + FLAG_BITS)) - 1, "the head of an input");
            for (int i = 0; i < count; i++) {
                differs[from + i] = (head >>> (i + FLAG_BITS) & 1) != 0;
            }
        }
        return (int) head & (first ? 0 : GAP | EXTRAPOLATED);
    }

    private int bitsOfChange(Frames inputs, long step, boolean extrapolated) {
        int total = 0;
        for (int i = 0; i < numbers; i++) {
            total += Long.SIZE
                    - Long.numberOfLeadingZeros(Output.zigzag(codeOf(inputs, step, i) - expected(i, extrapolated)));
        }
        return total;
    }

    private long expected(int column, boolean extrapolated) {
        return codes[column] + (extrapolated ? trends[column] : 0);
    }

    private void remember(int column, long code) {
        trends[column] = first || isFlag(column) ? 0 : code - codes[column];
        codes[column] = code;
    }

    private long codeOf(Frames frames, long step, int column) {
        PrimitiveType type = typeOf(column);
        return type == null ? frames.bits(step, column) : type.toCode(frames.bits(step, column));
    }

    /** Null for a view. */
    private @Nullable PrimitiveType typeOf(int column) {
        return column < group.primitives ? group.fields[column].primitive : null;
    }

    private boolean isFlag(int column) {
        PrimitiveType type = typeOf(column);
        return type != null && type.isBoolean();
    }

    private int fieldOf(int column) {
        return column < group.primitives ? column : column - numbers + group.primitives;
    }
}
