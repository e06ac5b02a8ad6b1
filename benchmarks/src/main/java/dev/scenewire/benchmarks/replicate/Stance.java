package dev.scenewire.benchmarks.replicate;

import java.util.List;

/** What a soldier is doing. */
public enum Stance {
    IDLE,
    WALKING,
    FIGHTING;

    private static final List<Stance> ALL = List.of(values());

    static Stance of(int number) {
        return ALL.get(number % ALL.size());
    }

    int number() {
        return ALL.indexOf(this);
    }
}
