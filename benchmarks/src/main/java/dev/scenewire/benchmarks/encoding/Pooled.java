package dev.scenewire.benchmarks.encoding;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A list that keeps its items when it is cleared, and hands them out again. It is a message pool with no queue. */
public final class Pooled<T> {
    private final List<T> items = new ArrayList<>();
    private final Supplier<T> factory;
    private int size;

    public Pooled(Supplier<T> factory) {
        this.factory = factory;
    }

    /** Appends an item, which still has the values of its last use. */
    public T add() {
        if (size == items.size()) {
            items.add(factory.get());
        }
        return items.get(size++);
    }

    public T get(int index) {
        return items.get(index);
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }
}
