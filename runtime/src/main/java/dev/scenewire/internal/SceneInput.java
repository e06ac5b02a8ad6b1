package dev.scenewire.internal;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** A cursor over part of a baked scene. It checks each length and index before anything is allocated or looked up. */
public final class SceneInput {
    private static final int NULL = 0;
    private static final int FALSE = 1;
    private static final int TRUE = 2;
    private static final int INTEGER = 3;
    private static final int FLOAT = 4;
    private static final int DOUBLE = 5;
    private static final int STRING = 6;
    private static final int ITEMS = 7;
    private static final int OBJECT = 8;
    private static final int COMPONENT = 9;

    private final BakedScene scene;
    private final byte[] bytes;
    private final int end;
    private int position;
    private int unclaimed;
    private final Object[] objects;
    private final Object[] components;

    SceneInput(BakedScene scene, byte[] bytes, int start, int end) {
        this(scene, bytes, start, end, new Object[0], new Object[0]);
    }

    private SceneInput(BakedScene scene, byte[] bytes, int start, int end, Object[] objects, Object[] components) {
        this.scene = scene;
        this.bytes = bytes;
        this.position = start;
        this.end = end;
        this.unclaimed = end - start;
        this.objects = objects;
        this.components = components;
    }

    /** Consumes a null and returns true, or leaves another value where it is. */
    public boolean readNull() {
        boolean isNull = position < end && bytes[position] == NULL;
        position += isNull ? 1 : 0;
        return isNull;
    }

    /** Reads a boolean value. */
    public boolean readBoolean() {
        int tag = nextByte();
        if (tag != TRUE && tag != FALSE) {
            throw unexpected("a boolean");
        }
        return tag == TRUE;
    }

    /** Reads an integer value of any width. */
    public long readLong() {
        expect(INTEGER, "an integer");
        long zigzag = nextVarint();
        return (zigzag >>> 1) ^ -(zigzag & 1);
    }

    /** Reads a float value. */
    public float readFloat() {
        expect(FLOAT, "a float");
        return Float.intBitsToFloat((int) nextFixed(Float.BYTES));
    }

    /** Reads a double value. */
    public double readDouble() {
        expect(DOUBLE, "a double");
        return Double.longBitsToDouble(nextFixed(Double.BYTES));
    }

    /** Reads a string value, or the name of an enum constant. */
    public String readString() {
        expect(STRING, "a string");
        return readName();
    }

    /** Reads the head of an array, collection, map or record, and returns how many values follow. */
    public int readItems() {
        expect(ITEMS, "a collection");
        return readCount();
    }

    /** Reads a reference to an object or a component. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The build has checked the target's type.
    public <T> T readReference() {
        int tag = nextByte();
        if (tag != OBJECT && tag != COMPONENT) {
            throw unexpected("a reference");
        }
        Object[] targets = tag == OBJECT ? objects : components;
        return (T) targets[readIndex(targets.length)];
    }

    /** Reads a count, then that many references. */
    public List<Object> readComponentList() {
        Object[] members = new Object[readCount()];
        for (int i = 0; i < members.length; i++) {
            members[i] = readReference();
        }
        return Arrays.asList(members);
    }

    /** Reads an entry of the string table. */
    public String readName() {
        String[] strings = scene.strings();
        return strings[readIndex(strings.length)];
    }

    /** Reads a count of things that follow. Each has a byte of its own, so all counts together cannot pass the size. */
    public int readCount() {
        int count = readIndex(Math.min(end - position, unclaimed) + 1);
        unclaimed -= count;
        return count;
    }

    /** Reads a number below {@code bound}. */
    public int readIndex(int bound) {
        long index = position < end && bytes[position] >= 0 ? bytes[position++] : nextVarint();
        if (index < 0 || index >= bound) {
            throw unexpected("a number below " + bound);
        }
        return (int) index;
    }

    /** The error for something other than {@code expected} at this point. */
    public RuntimeException unexpected(String expected) {
        return scene.damaged("expected " + expected + " before byte " + position);
    }

    /** A cursor at the same place, whose references point into these. */
    SceneInput copyFor(Object[] objectTargets, Object[] componentTargets) {
        return new SceneInput(scene, bytes, position, end, objectTargets, componentTargets);
    }

    /** Steps over a value. If that is a reference to one of this many components, it returns the number, and otherwise -1. */
    int skipValue(int componentCount) {
        if (position < end && bytes[position] == COMPONENT) {
            position++;
            return readIndex(componentCount);
        }
        for (long left = 1; left > 0; left--) {
            switch (nextByte()) {
                case NULL, FALSE, TRUE -> {}
                case FLOAT -> nextFixed(Float.BYTES);
                case DOUBLE -> nextFixed(Double.BYTES);
                case ITEMS -> left += readIndex(Integer.MAX_VALUE);
                default -> nextVarint();
            }
        }
        return -1;
    }

    /** Like {@link #readComponentList}, with each component's number. */
    int[] readComponentNumbers() {
        int[] numbers = new int[readCount()];
        for (int i = 0; i < numbers.length; i++) {
            expect(COMPONENT, "a component");
            numbers[i] = readIndex(components.length);
        }
        return numbers;
    }

    RuntimeException damaged(String why) {
        return scene.damaged(why);
    }

    String readUtf8() {
        int length = readCount();
        return new String(bytes, skip(length), length, StandardCharsets.UTF_8);
    }

    /** Returns where the skipped bytes start. */
    int skip(int length) {
        if (length > end - position) {
            throw scene.damaged("it ends too soon");
        }
        position += length;
        return position - length;
    }

    private void expect(int tag, String what) {
        if (nextByte() != tag) {
            throw unexpected(what);
        }
    }

    private int nextByte() {
        return bytes[skip(1)] & 0xff;
    }

    private long nextFixed(int width) {
        long value = 0;
        int start = skip(width);
        for (int i = 0; i < width; i++) {
            value = value << 8 | (bytes[start + i] & 0xff);
        }
        return value;
    }

    private long nextVarint() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int next = nextByte();
            value |= (long) (next & 0x7f) << shift;
            if (next < 0x80) {
                return value;
            }
        }
        throw unexpected("a number of at most 64 bits");
    }
}
