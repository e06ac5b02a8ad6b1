package dev.scenewire.benchmarks.start;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.commons.text.WordUtils;

/**
 * A class of the sample game, which has one component of each.
 *
 * @param references the class of each field that holds a component
 */
record Part(String name, Shape shape, Map<String, String> references, List<Value> values) {
    /** The component that the first parts refer to, and that sums up what all of them compute. */
    static final String TALLY = "Tally";

    private static final List<Shape> MIX = List.of(
            Shape.TABLE,
            Shape.MOVER,
            Shape.SHOP,
            Shape.FIGHTER,
            Shape.MOVER,
            Shape.SPAWNER,
            Shape.TABLE,
            Shape.SHOP,
            Shape.MOVER,
            Shape.SPAWNER);

    /** Each refers to earlier ones only, as a constructor cannot be given a cycle. */
    static List<Part> sample(int count) {
        Random random = new Random(1);
        List<Part> parts = new ArrayList<>();
        for (int number = 0; number < count; number++) {
            Shape shape = MIX.get(number % MIX.size());
            Map<String, String> references = new LinkedHashMap<>();
            for (String field : shape.references()) {
                references.put(field, parts.isEmpty() ? TALLY : parts.get(random.nextInt(number)).name);
            }
            parts.add(new Part(
                    WordUtils.capitalizeFully(shape.name()) + number, shape, references, shape.values(number)));
        }
        return parts;
    }
}
