package dev.scenewire.generator.internal.pass;

import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.internal.snapshot.Tally;
import dev.scenewire.generator.internal.yaml.YamlFiles;
import dev.scenewire.generator.module.RootCode;
import dev.scenewire.generator.module.SceneId;
import dev.scenewire.generator.report.Explanation;
import dev.scenewire.weaver.ClassPath;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.commons.io.FilenameUtils;

/** One linked scene in one pass: its modules, what they know, what they add to its root, and their collisions. */
public record Scene(SceneContext context, Modules modules, RootCode code, List<String> collisions) {
    private static final List<String> KEYS = List.of(YamlFiles.FORMAT, "objects", "groups");

    public SceneId id() {
        return context.scene();
    }

    /** Runs every step up to {@code generateCode}. */
    void generate() {
        Set<String> keys = new TreeSet<>(KEYS);
        modules.each("sceneKeys", module -> keys.addAll(module.sceneKeys()));
        context.sceneFile().allowKeys("a scene", keys, context.diagnostics());
        modules.each("loadConfig", module -> module.loadConfig(context));
        collisions.addAll(NameCollisions.settle(modules, context.diagnostics()));
        modules.each("generateCode", module -> module.generateCode(context, code));
    }

    Collection<Tally> tallies() {
        Set<String> shakenOut = Set.copyOf(context.shaker().excluded(id().name()));
        Map<String, Tally> tallies = new LinkedHashMap<>();
        // Two authors may give their modules one name.
        modules.each(
                "entries",
                module -> tallies.computeIfAbsent(
                                module.name(), name -> new Tally(id(), name, new TreeMap<>(), shakenOut))
                        .entries()
                        .putAll(Map.copyOf(module.entries())));
        return tallies.values();
    }

    /** Returns the names of the modules that ask for another pass. */
    List<String> afterFilesStable(TypeIndex compiled) {
        List<String> asking = new ArrayList<>();
        modules.each("afterFilesStable", module -> {
            if (module.afterFilesStable(context, compiled)) {
                asking.add(module.name());
            }
        });
        return asking;
    }

    /** Returns the resources by relative path. */
    Map<String, byte[]> wire(TypeIndex compiled) {
        Map<String, byte[]> resources = new TreeMap<>();
        modules.each(
                "wire",
                module -> module.wire(context, compiled)
                        .forEach((path, bytes) -> resources.put(inside(path), Objects.requireNonNull(bytes))));
        return resources;
    }

    void explain(Explanation explanation) {
        modules.each("explain", module -> module.explain(context, explanation));
        context.shaker().explain(id().name(), explanation);
    }

    /** The files that the modules watch, and the libraries of the classes that they watch. */
    Set<Path> watched(ClassPath libraries) {
        Set<Path> paths = new HashSet<>();
        modules.each(
                "watchedFiles",
                module -> module.watchedFiles()
                        .forEach(file ->
                                paths.add(context.projectFolder().resolve(file).normalize())));
        modules.each(
                "watchedComponentTypes",
                module -> module.watchedComponentTypes().stream()
                        .flatMap(name -> context.index().find(name).stream())
                        .flatMap(type -> context.index().supertypes(type).stream())
                        .forEach(name -> libraries.entryOf(name).ifPresent(paths::add)));
        return paths;
    }

    private static String inside(String resource) {
        String normal = FilenameUtils.normalize(resource, true);
        if (normal == null || FilenameUtils.getPrefixLength(normal) != 0) {
            throw new IllegalArgumentException("the resource " + resource + " lies outside the folder of classes");
        }
        return normal;
    }
}
