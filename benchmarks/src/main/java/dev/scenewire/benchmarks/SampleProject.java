package dev.scenewire.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes projects of a given size for the build benchmark. */
final class SampleProject {
    private final Path folder;

    SampleProject(Path folder) throws IOException {
        this.folder = folder;
        write("scenewire/scenewire.yaml", "package: game\nscenes: [main]\n");
        write("scenewire/prefabs/timer.prefab.yaml", "components: {Timer: {seconds: 2}}\n");
        write(
                "java/game/Timer.java",
                "package game; public class Timer extends MainBehaviour { public float seconds; }");
    }

    /** Objects written out one by one, each with values and a reference. */
    void objects(int count) throws IOException {
        unit("Unit", "");
        scene(count, 1, "");
    }

    /** A hundredth as many objects as slots, each with a hundred pooled fields. */
    void slots(int count) throws IOException {
        StringBuilder fields = new StringBuilder();
        for (int i = 0; i < 100; i++) {
            fields.append("@WirePool private Timer timer").append(i).append(";\n");
        }
        unit("Unit", fields.toString());
        scene(count / 100, 1, "pools: [timer]\n");
    }

    /** An object of each class. */
    void classes(int count) throws IOException {
        for (int i = 0; i < count; i++) {
            unit(unitName(i), "@WirePool private Timer timer;");
        }
        scene(count, count, "pools: [timer]\n");
    }

    private void unit(String name, String more) throws IOException {
        write("java/game/" + name + ".java", """
                package game;
                import dev.scenewire.*;
                public class %s extends MainBehaviour {
                    @Serialized private float speed;
                    @Serialized private Behaviour target;
                    public String label;
                    %s
                    private float travelled;
                    protected void onUpdate(float dt) { travelled += target == null ? 0 : speed * dt; }
                }
                """.formatted(name, more));
    }

    private void scene(int objects, int classes, String more) throws IOException {
        StringBuilder yaml = new StringBuilder("objects:\n");
        for (int i = 0; i < objects; i++) {
            yaml.append("  U%s:\n    components:\n      %s: {speed: %s.5, label: unit %s, target: U%s}\n"
                    .formatted(i, unitName(i % classes), i % 97, i, i * 7919L % objects));
        }
        write("scenewire/main.scene.yaml", yaml + more);
    }

    private static String unitName(int number) {
        return number == 0 ? "Unit" : "Unit" + number;
    }

    private void write(String path, String text) throws IOException {
        Path file = folder.resolve("src/main").resolve(path);
        Files.createDirectories(file.resolveSibling(".").normalize());
        Files.writeString(file, text);
    }
}
