package dev.scenewire.internal.stored;

import java.util.Arrays;
import java.util.List;

/**
 * A name with those that it had before. Woven code passes them as one constant, which keeps its methods small. A slash
 * comes before each former name, and a semicolon between two of these. The JVM allows neither in a name.
 */
record Names(String present, List<String> former) {
    static Names parse(String text) {
        List<String> all = List.of(text.split("/", -1));
        return new Names(all.get(0), all.subList(1, all.size()));
    }

    static List<Names> parseAll(String text) {
        return Arrays.stream(text.split(";", -1)).map(Names::parse).toList();
    }
}
