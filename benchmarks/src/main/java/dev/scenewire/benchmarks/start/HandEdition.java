package dev.scenewire.benchmarks.start;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Calls each constructor in turn. */
final class HandEdition extends PlainEdition {
    /** One method for all would pass the JVM's limit. */
    private static final int PARTS_OF_A_LEVEL = 500;

    HandEdition() {
        super(false);
    }

    @Override
    public String name() {
        return "By hand";
    }

    @Override
    public List<Path> libraries() {
        return List.of();
    }

    @Override
    String writeWiring(List<Part> parts, GameFiles files) throws IOException {
        StringBuilder main = new StringBuilder("Tally tally = new Tally();\n");
        Map<String, String> variables = new HashMap<>(Map.of(Part.TALLY, "tally"));
        List<List<Part>> levels = Lists.partition(parts, PARTS_OF_A_LEVEL);
        for (int i = 0; i < levels.size(); i++) {
            String level = "Level" + i;
            StringBuilder fields = new StringBuilder();
            StringBuilder statements = new StringBuilder();
            for (Part part : levels.get(i)) {
                String arguments =
                        dependencies(part).values().stream().map(variables::get).collect(Collectors.joining(", "));
                String variable = level + ".the" + part.name();
                variables.put(part.name(), variable);
                fields.append("static %s the%s;\n".formatted(part.name(), part.name()));
                statements.append(start(part, "%s = new %s(%s)".formatted(variable, part.name(), arguments)));
            }
            files.writeClass(
                    level,
                    "final class %s {\n%s\nstatic void start(Loop loop, Tally tally) {\n%s}\n}\n"
                            .formatted(level, fields, statements));
            main.append(level).append(".start(loop, tally);\n");
        }
        return main.toString();
    }
}
