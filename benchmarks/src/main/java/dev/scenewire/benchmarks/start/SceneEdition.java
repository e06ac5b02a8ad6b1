package dev.scenewire.benchmarks.start;

import dev.scenewire.World;
import dev.scenewire.benchmarks.measure.Programs;
import dev.scenewire.generator.Generator;
import dev.scenewire.weaver.Weaver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Each component is on an object of its own, and the scene gives it its references and values. */
final class SceneEdition implements Edition {
    @Override
    public String name() {
        return "Scenewire";
    }

    @Override
    public void write(List<Part> parts, GameFiles files) throws IOException {
        StringBuilder scene = new StringBuilder("globals: [Tally]\nobjects:\n  Tally: {components: {Tally: {}}}\n");
        for (Part part : parts) {
            files.writeClass(part.name(), classOf(part));
            scene.append(objectOf(part));
        }
        files.write("src/main/scenewire/scenewire.yaml", "package: game\nscenes: [main]\n");
        files.write("src/main/scenewire/main.scene.yaml", scene);
        files.writeTally("public class Tally {\n");
        files.writeMain("MainRoot root = MainRoot.load(); Tally tally = root.tally();", "root.world().tick(dt);");
    }

    @Override
    public List<String> buildCommand(List<String> jvmFlags) {
        List<Path> tool = new ArrayList<>(List.of(
                Programs.locationOf(BuildMain.class),
                Programs.locationOf(Generator.class),
                Programs.locationOf(Weaver.class)));
        tool.addAll(Jars.named(
                "asm",
                "asm-analysis",
                "asm-commons",
                "asm-tree",
                "commons-io",
                "commons-lang3",
                "commons-text",
                "gson",
                "jackson-core",
                "javapoet",
                "jgrapht-core",
                "snakeyaml-engine"));
        List<String> command = new ArrayList<>(List.of(Programs.ofThisJdk("java")));
        command.addAll(jvmFlags);
        command.addAll(List.of("-cp", Jars.path(tool), BuildMain.class.getName()));
        libraries().forEach(library -> command.add(library.toString()));
        return command;
    }

    @Override
    public List<Path> libraries() {
        List<Path> jars = new ArrayList<>(List.of(Programs.locationOf(World.class)));
        jars.addAll(Jars.named("slf4j-api", "slf4j-simple"));
        return jars;
    }

    private static String classOf(Part part) throws IOException {
        StringBuilder fields = new StringBuilder();
        part.references().forEach((field, type) -> fields.append(serialized(type, field)));
        part.values().forEach(value -> fields.append(serialized(value.type(), value.field())));
        return """
                import dev.scenewire.*;
                import dev.scenewire.net.*;
                import dev.scenewire.wrap.Change;
                import java.util.*;

                public class %s%s {
                %s
                %s}
                """.formatted(
                        part.name(),
                        part.shape().isBehaviour() ? " extends MainBehaviour" : "",
                        fields,
                        part.shape().methods(true).replace("tally.", "root().tally()."));
    }

    private static String serialized(String type, String field) {
        return "    @Serialized private " + type + " " + field + ";\n";
    }

    private static String objectOf(Part part) {
        StringJoiner fields = new StringJoiner(", ");
        part.references().forEach((field, object) -> fields.add(field + ": " + object));
        part.values().forEach(value -> fields.add(value.field() + ": " + value.yaml()));
        return "  %s:\n    components:\n      %s: {%s}\n".formatted(part.name(), part.name(), fields);
    }
}
