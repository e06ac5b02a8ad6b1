package dev.scenewire.benchmarks.tools;

import dev.scenewire.World;
import dev.scenewire.benchmarks.measure.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes projects of a given size for the build and weave benchmarks. */
final class SampleProject {
    private static final String FIGHTER = """
            package game;
            import dev.scenewire.*;
            import dev.scenewire.wrap.Change;
            import java.util.*;
            public class Fighter%s extends Behaviour {
                public final Event<Integer> hurt = new Event<>();
                @Change @Rules.AtMost(100) int health = 100;
                @Serialized private float speed;
                @Serialized private List<Fighter%s> rivals;
                private final Map<String, Integer> hits = new HashMap<>();
                private float cooldown;

                @Override
                protected void onStart() {
                    rivals.forEach(rival -> rival.hurt.subscribe(this, damage -> health += damage / 2));
                }

                @Override
                protected void onUpdate(float dt) {
                    cooldown -= speed * dt;
                    if (cooldown <= 0) {
                        cooldown = attack(10) ? 1 : 0.1f;
                    }
                }

                @Rules.Traced
                boolean attack(int damage) {
                    var weakest = rivals.stream().filter(r -> r.health > 0).min(Comparator.comparingInt(r -> r.health));
                    weakest.ifPresent(rival -> {
                        rival.health -= damage;
                        hits.merge(rival.object().name(), 1, Integer::sum);
                    });
                    return weakest.isPresent();
                }

                void onHealthChanged(int before, int now) {
                    if (now <= 0) {
                        logInfo("Down after " + hits.size() + " rivals");
                        destroy();
                    } else if (now < before) {
                        hurt.emit(before - now);
                    }
                }
            }
            """;

    private final Path folder;

    SampleProject(Path folder) {
        this.folder = folder;
    }

    /** The runtime's jar or folder. */
    static Path runtime() {
        return Programs.locationOf(World.class);
    }

    /** Behaviours that hit each other. One with wrappers has a clamped field, a {@code @Change} and a traced method. */
    void fighters(int count, int wrappedOfAHundred) throws IOException {
        write("java/game/Rules.java", """
                package game;
                import dev.scenewire.wrap.*;
                public class Rules {
                    @CodeGenerator(value = Wrap.PROPERTY_SET, callback = "game.Rules.clamp")
                    public @interface AtMost { int value(); }
                    @CodeGenerator(value = Wrap.METHOD, callback = "game.Rules.trace")
                    public @interface Traced {}
                    public static void clamp(WrappedPropertySet<Integer> p) {
                        p.set(Math.min(p.value(), p.attribute(AtMost.class).value()));
                    }
                    public static <R> R trace(WrappedMethod<R> m, Object... args) {
                        System.out.println(m.methodName());
                        return m.resume();
                    }
                }
                """);
        for (int i = 0; i < count; i++) {
            String source = FIGHTER.formatted(i, (i + 1) % count);
            write(
                    "java/game/Fighter" + i + ".java",
                    i % 100 < wrappedOfAHundred ? source : source.replaceAll("@(Change|Rules\\S+)", ""));
        }
    }

    /** A scene with one of each fighter, and a global for every twentieth. */
    void sceneOfFighters(int count) throws IOException {
        write("scenewire/scenewire.yaml", "package: game\nscenes: [main]\n");
        StringBuilder objects = new StringBuilder("objects:\n");
        StringBuilder globals = new StringBuilder("globals:\n");
        for (int i = 0; i < count; i++) {
            objects.append(
                    "  F%s: {components: {Fighter%s: {speed: 1.5, rivals: [F%s]}}}\n".formatted(i, i, (i + 1) % count));
            globals.append(i % 20 == 0 ? "  - F" + i + "\n" : "");
        }
        write("scenewire/main.scene.yaml", objects.append(globals).toString());
    }

    /** Objects written out one by one, each with values and a reference. */
    void objects(int count) throws IOException {
        unit("Unit", "");
        scene(count, 1, "");
    }

    /** Each on an object of its own, and fifty to a group. */
    void globals(int count) throws IOException {
        unit("Unit", "");
        StringBuilder groups = new StringBuilder("groups:\n");
        StringBuilder globals = new StringBuilder("globals:\n");
        for (int i = 0; i < count; i++) {
            groups.append(i % 50 == 0 ? "  G" + i / 50 + ":\n" : "");
            globals.append("  - {object: U%s, name: thing%s, group: G%s}\n".formatted(i, i, i / 50));
        }
        scene(count, 1, groups.append(globals).toString());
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
        write("scenewire/scenewire.yaml", "package: game\nscenes: [main]\n");
        write("scenewire/prefabs/timer.prefab.yaml", "components: {Timer: {seconds: 2}}\n");
        write(
                "java/game/Timer.java",
                "package game; public class Timer extends MainBehaviour { public float seconds; }");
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
