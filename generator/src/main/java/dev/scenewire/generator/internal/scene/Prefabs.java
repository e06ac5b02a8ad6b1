package dev.scenewire.generator.internal.scene;

import static dev.scenewire.generator.report.Diagnostics.quote;

import dev.scenewire.generator.internal.Limits;
import dev.scenewire.generator.internal.yaml.YamlFiles;
import dev.scenewire.generator.model.Prefab;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.yaml.Node;
import dev.scenewire.weaver.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A project's prefabs. Names are matched against a listing and never joined to a path, so none can leave the folder. */
public final class Prefabs {
    private static final String SUFFIX = ".prefab.yaml";

    private final Binding binding;
    private final YamlFiles yaml;
    private final Diagnostics diagnostics;
    private final Map<String, Path> files = new LinkedHashMap<>();
    private final Map<String, List<String>> byShortName = new HashMap<>();
    private final Map<String, Optional<Prefab>> bound = new HashMap<>();
    private final List<String> open = new ArrayList<>();

    public Prefabs(Path folder, YamlFiles yaml, Binding binding) throws IOException {
        this.binding = binding;
        this.yaml = yaml;
        this.diagnostics = binding.diagnostics();
        for (Path file : Folders.files(folder, SUFFIX)) {
            String relative = composed(Folders.relativeName(folder, file));
            String name = relative.substring(0, relative.length() - SUFFIX.length());
            String shortName = name.substring(name.lastIndexOf('/') + 1);
            // Editors and macOS leave hidden files beside the real ones.
            if (!shortName.isEmpty() && !shortName.startsWith(".")) {
                files.put(name, file);
                byShortName
                        .computeIfAbsent(shortName, unused -> new ArrayList<>())
                        .add(name);
            }
        }
    }

    /** Checks every prefab, used or not. */
    public void bindAll() {
        files.forEach((name, file) -> bind(name, file, 0));
    }

    /** The prefab that a node names, for use {@code depth} levels down. One that cannot be used is reported. */
    public Optional<Prefab> find(Node node, int depth) {
        Optional<String> found =
                node.asText("a prefab's name", diagnostics).flatMap(typed -> match(composed(typed), node));
        if (found.isEmpty()) {
            return Optional.empty();
        }
        String name = found.get();
        if (open.contains(name)) {
            String cycle = String.join(" -> ", open.subList(open.indexOf(name), open.size())) + " -> " + name;
            diagnostics.error(
                    node.place(),
                    "the prefab " + quote(name) + " contains itself: " + cycle,
                    "remove one of these uses; a factory can create the prefab at run time instead");
            return Optional.empty();
        }
        Limits.checkNesting(open.size(), node.place());
        return Optional.ofNullable(files.get(name)).flatMap(file -> bind(name, file, depth));
    }

    private Optional<String> match(String typed, Node node) {
        List<String> matches = files.containsKey(typed) ? List.of(typed) : byShortName.getOrDefault(typed, List.of());
        if (matches.size() > 1) {
            String rule = quote(typed) + " matches several prefabs: " + Diagnostics.list(matches);
            diagnostics.error(node.place(), rule, "write the one you mean with its folder");
        } else if (matches.isEmpty()) {
            String bare = typed.replace(SUFFIX, "").replaceFirst("^prefabs/", "");
            String fix = "a prefab is a file src/main/scenewire/prefabs/NAME" + SUFFIX;
            diagnostics.unknown(node.place(), "there is no prefab " + quote(typed), bare, files.keySet(), fix);
        }
        return matches.size() == 1 ? Optional.of(matches.get(0)) : Optional.empty();
    }

    private Optional<Prefab> bind(String name, Path file, int depth) {
        Optional<Prefab> prefab = bound.get(name);
        if (prefab == null) {
            open.add(name);
            prefab = yaml.read(file)
                    .map(top -> new Prefab(name, new ObjectBinder(binding, this, depth).bindPrefab(top)));
            open.remove(open.size() - 1);
            bound.put(name, prefab);
        }
        return prefab;
    }

    /** Some file systems store an accent apart from its letter. */
    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
