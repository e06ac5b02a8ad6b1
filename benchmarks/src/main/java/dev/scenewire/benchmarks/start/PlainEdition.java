package dev.scenewire.benchmarks.start;

import dev.scenewire.benchmarks.measure.Programs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * An edition whose components get their references through constructors. Their values are constants in their classes,
 * which costs less than any way that a container has to supply them.
 */
abstract class PlainEdition implements Edition {
    private final String scope;
    private final String inject;

    PlainEdition(boolean annotated) {
        scope = annotated ? "@jakarta.inject.Singleton\n" : "";
        inject = annotated ? "@jakarta.inject.Inject " : "";
    }

    /** Writes what makes the components, and returns the statements that start them in {@code loop}. */
    abstract String writeWiring(List<Part> parts, GameFiles files) throws IOException;

    List<String> processorOptions() {
        return List.of("-proc:none");
    }

    @Override
    public final void write(List<Part> parts, GameFiles files) throws IOException {
        for (Part part : parts) {
            files.writeClass(part.name(), classOf(part));
        }
        files.writeTally(scope + "public class Tally {\n" + inject + "Tally() {}\n");
        files.writeClass("Actor", """
                public abstract class Actor {
                    protected void onStart() {}

                    protected void onUpdate(float dt) {}
                }
                """);
        files.writeClass("Loop", """
                final class Loop {
                    private final java.util.List<Actor> actors = new java.util.ArrayList<>();

                    void start(Actor actor) {
                        actors.add(actor);
                        actor.onStart();
                    }

                    void tick(float dt) {
                        actors.forEach(actor -> actor.onUpdate(dt));
                    }
                }
                """);
        files.writeMain("Loop loop = new Loop();\n" + writeWiring(parts, files), "loop.tick(dt);");
    }

    /** With debug information, as Scenewire, Maven and Gradle compile. */
    @Override
    public final List<String> buildCommand(List<String> jvmFlags) {
        List<String> command = new ArrayList<>(List.of(Programs.ofThisJdk("javac"), "-g", "-d", CLASSES));
        jvmFlags.forEach(flag -> command.add("-J" + flag));
        command.addAll(List.of("-cp", libraries().isEmpty() ? CLASSES : Jars.path(libraries())));
        command.addAll(processorOptions());
        command.add("@" + GameFiles.SOURCE_LIST);
        return command;
    }

    /** The class of each of a constructor's parameters. */
    static Map<String, String> dependencies(Part part) {
        Map<String, String> dependencies = new LinkedHashMap<>(part.references());
        if (part.shape().isBehaviour()) {
            dependencies.put("tally", Part.TALLY);
        }
        return dependencies;
    }

    /** A statement that makes a component by {@code expression}, and starts it if it is a behaviour. */
    static String start(Part part, String expression) {
        return (part.shape().isBehaviour() ? "loop.start(" + expression + ")" : expression) + ";\n";
    }

    private String classOf(Part part) throws IOException {
        StringBuilder fields = new StringBuilder();
        StringJoiner parameters = new StringJoiner(", ");
        StringBuilder assignments = new StringBuilder();
        dependencies(part).forEach((field, type) -> {
            fields.append("    private final %s %s;\n".formatted(type, field));
            parameters.add(type + " " + field);
            assignments.append("        this.%s = %s;\n".formatted(field, field));
        });
        part.values()
                .forEach(value -> fields.append(
                        "    private %s %s = %s;\n".formatted(value.type(), value.field(), value.java())));
        return """
                import java.util.*;

                %spublic class %s%s {
                %s
                    %s%s(%s) {
                %s    }

                %s}
                """.formatted(
                        scope,
                        part.name(),
                        part.shape().isBehaviour() ? " extends Actor" : "",
                        fields,
                        inject,
                        part.name(),
                        parameters,
                        assignments,
                        part.shape().methods(false));
    }
}
