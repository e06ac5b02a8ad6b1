package dev.scenewire.generator;

import java.util.ArrayList;
import java.util.List;

/** Lines that a loaded project's code leaves for its test. */
public final class Trace {
    private static final List<String> LINES = new ArrayList<>();

    private Trace() {}

    public static void add(String line) {
        LINES.add(line);
    }

    static List<String> lines() {
        return List.copyOf(LINES);
    }

    static void clear() {
        LINES.clear();
    }
}
