package dev.scenewire.generator.internal.shake;

import com.google.gson.Gson;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.internal.yaml.YamlFiles;
import dev.scenewire.generator.module.ProjectFiles;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.yaml.Mapping;
import dev.scenewire.generator.yaml.Node;
import dev.scenewire.generator.yaml.Scalar;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** What {@code scenewire.lock} holds: each scene's unused accessors. Those in use are left out, to spare merges. */
public final class ShakeHistory {
    private static final String HEADER =
            "# Tree-shaking's history. Scenewire writes this file; commit it.\nformat: 1\n";
    private static final Pattern BARE = Pattern.compile("(?!(?i:null|true|false)$)[\\p{L}_][\\p{L}\\p{Nd}_]*");

    private final Map<String, Map<String, Streak>> scenes = new TreeMap<>();

    /** Nothing where there is no file. One that cannot be read is reported. */
    public static Optional<ShakeHistory> read(Project project, Diagnostics diagnostics) {
        if (!Files.exists(project.lockFile())) {
            return Optional.empty();
        }
        ShakeHistory history = new ShakeHistory();
        Diagnostics found = new Diagnostics();
        new YamlFiles(project.folder(), ProjectFiles.ON_DISK, found)
                .read(project.lockFile())
                .ifPresent(top -> {
                    top.allowKeys("the lock", List.of(YamlFiles.FORMAT, "scenes"), found);
                    for (Mapping.Entry scene :
                            top.get("scenes").asMapping("'scenes'", found).entries()) {
                        scene.value()
                                .asMapping("a scene", found)
                                .entries()
                                .forEach(entry ->
                                        history.put(scene.name(), entry.name(), readStreak(entry.value(), found)));
                    }
                });
        found.sorted()
                .forEach(problem -> diagnostics.error(
                        problem.place(),
                        problem.rule(),
                        problem.fix() + "; or delete the file, which gives every unused entry its grace again"));
        return Optional.of(history);
    }

    private static Streak readStreak(Node node, Diagnostics diagnostics) {
        Mapping fields = node.asMapping("an entry", diagnostics);
        fields.allowKeys("an entry", List.of("unusedPasses", "sources"), diagnostics);
        Node passes = fields.get("unusedPasses");
        int count = passes instanceof Scalar scalar ? List.of("0", "1", "2").indexOf(scalar.text()) : -1;
        if (count < 0) {
            passes.mismatch("'unusedPasses'", "0, 1 or 2", "write one of those", diagnostics);
        }
        return new Streak(
                count,
                fields.get("sources").asOptionalText("'sources'", diagnostics).orElse(""));
    }

    Optional<Streak> get(String scene, String accessor) {
        return Optional.ofNullable(scenes.getOrDefault(scene, Map.of()).get(accessor));
    }

    void put(String scene, String accessor, Streak streak) {
        scenes.computeIfAbsent(scene, unused -> new TreeMap<>()).put(accessor, streak);
    }

    /** The file's content, which is the same for equal histories. */
    public String text() {
        StringBuilder text = new StringBuilder(HEADER).append("scenes:\n");
        scenes.forEach((scene, streaks) -> {
            text.append("  ").append(key(scene)).append(":\n");
            streaks.forEach((accessor, streak) -> text.append("    ")
                    .append(key(accessor))
                    .append(": {unusedPasses: ")
                    .append(streak.passes())
                    .append(streak.isExcluded() ? "" : ", sources: " + new Gson().toJson(streak.sources()))
                    .append("}\n"));
        });
        return text.toString();
    }

    /** A JSON string is a YAML one too. */
    private static String key(String name) {
        return BARE.matcher(name).matches() ? name : new Gson().toJson(name);
    }
}
