package dev.scenewire.internal.stored;

import dev.scenewire.internal.wire.Input;
import java.util.Arrays;
import java.util.List;

/**
 * A name with those that it had before. Woven code passes them as one constant, which keeps its methods small. A slash
 * comes before each former name, and a semicolon between two of these. The JVM allows neither in a name.
 */
public record Names(String present, List<String> former) {
    /** Names are joined into messages, so those of a crafted save must not be long. */
    private static final int LONGEST = 2000;

    /** Reads the name of a class, a member, a scene or a prefab from a save. */
    public static String read(Input in) {
        return in.readText(in.readUpTo(LONGEST, "the length of a name"));
    }

    static Names parse(String text) {
        List<String> all = List.of(text.split("/", -1));
        return new Names(all.get(0), all.subList(1, all.size()));
    }

    static List<Names> parseAll(String text) {
        return Arrays.stream(text.split(";", -1)).map(Names::parse).toList();
    }
}
