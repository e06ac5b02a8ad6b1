package dev.scenewire.benchmarks.start;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The sample game, as one contender would write, build and run it. */
interface Edition {
    /** Where a build leaves the game, in its project. */
    String CLASSES = "target/classes";

    String name();

    void write(List<Part> parts, GameFiles files) throws IOException;

    /** To be run in the project's folder. */
    List<String> buildCommand(List<String> jvmFlags);

    /** All that the game needs beside its own classes. */
    List<Path> libraries();

    default List<String> runFlags() {
        return List.of();
    }
}
