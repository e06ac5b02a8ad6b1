package dev.scenewire.generator.internal.build;

import dev.scenewire.generator.internal.javac.SourceText;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** A project's compiled classes, from the generated code to the wired result. Each step reports its own problems. */
interface Classes {
    /** Brings the classes up to date with the sources, of which the generated ones may have {@code changed} on disk. */
    void compile(List<SourceText> sources, boolean changed) throws IOException;

    /** Weaves, checks the class path against the result, and returns every class file by relative path. */
    Map<String, byte[]> weave(ClassPathCheck check) throws IOException;

    /** Leaves the classes in their folder, with the modules' resources beside them. */
    void publish(Map<String, byte[]> resources) throws IOException;
}
