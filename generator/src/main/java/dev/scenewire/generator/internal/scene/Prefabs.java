package dev.scenewire.generator.internal.scene;

import static dev.scenewire.generator.report.Diagnostics.quote;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.internal.Limits;
import dev.scenewire.generator.internal.library.Library;
import dev.scenewire.generator.internal.yaml.YamlFiles;
import dev.scenewire.generator.model.Prefab;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.yaml.Node;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The prefabs of a project and its libraries. A name stands for one prefab everywhere, and the project's wins. */
public final class Prefabs {
    private final Binding binding;
    private final YamlFiles yaml;
    private final Diagnostics diagnostics;
    private final PrefabShelf own;
    private final Map<Library, PrefabShelf> libraries = new LinkedHashMap<>();
    private final Map<String, Optional<Prefab>> bound = new HashMap<>();
    private final Map<String, Set<String>> uses = new HashMap<>();
    private final List<String> open = new ArrayList<>();

    public Prefabs(Project project, List<Library> libraries, YamlFiles yaml, Binding binding) throws IOException {
        this.binding = binding;
        this.yaml = yaml;
        this.diagnostics = binding.diagnostics();
        own = new PrefabShelf(
                yaml.files(), project.scenewireFolder().resolve("prefabs"), file -> Place.of(project.folder(), file));
        for (Library library : libraries) {
            this.libraries.put(library, new PrefabShelf(yaml.files(), library.prefabFolder(), library::placeOf));
        }
    }

    /** Checks every prefab of the project, used or not. */
    public void bindAll() {
        own.items().forEach(item -> bind(item, 0));
    }

    /** The files of the project's own, by name. */
    public Map<String, Place> ownFiles() {
        Map<String, Place> files = new LinkedHashMap<>();
        own.items().forEach(item -> files.put(item.name(), item.place()));
        return files;
    }

    /** A prefab that has been read. */
    public Optional<Prefab> bound(String name) {
        return bound.getOrDefault(name, Optional.empty());
    }

    /** Every prefab that can be read, the project's first. This reads the libraries' that nothing uses. */
    public List<Prefab> usable() {
        Map<String, PrefabShelf.Item> items = new LinkedHashMap<>();
        allItems().forEach(item -> items.putIfAbsent(item.name(), item));
        return items.values().stream().flatMap(item -> bind(item, 0).stream()).toList();
    }

    /** The prefabs that one is made from, directly or not. */
    public List<String> usedBy(String name) {
        Set<String> found = new HashSet<>();
        for (Deque<String> next = new ArrayDeque<>(List.of(name)); !next.isEmpty(); ) {
            uses.getOrDefault(next.pop(), Set.of()).stream().filter(found::add).forEach(next::push);
        }
        return List.copyOf(found);
    }

    /** The prefab that a node names, for use {@code depth} levels down. One that cannot be used is reported. */
    public Optional<Prefab> find(Node node, int depth) {
        Optional<String> found = node.asText("a prefab's name", diagnostics).flatMap(typed -> fullName(typed, node));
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
        if (!open.isEmpty()) {
            uses.computeIfAbsent(open.get(open.size() - 1), user -> new HashSet<>())
                    .add(name);
        }
        return own.named(name).or(() -> fromOneLibrary(name, node)).flatMap(item -> bind(item, depth));
    }

    /** A short name means a prefab beside the file that has it, if there is one. */
    private Optional<String> fullName(String typed, Node node) {
        List<PrefabShelf> home = libraries.entrySet().stream()
                .filter(library -> library.getKey().holds(node.place()))
                .map(Map.Entry::getValue)
                .toList();
        List<String> matches = Stream.of(home, List.of(own), libraries.values())
                .map(shelves -> namesOf(shelves.stream().flatMap(shelf -> shelf.matching(typed).stream())))
                .map(names -> names.stream()
                        .filter(name -> !isBuiltIn(name) || typed.contains(name))
                        .toList())
                .filter(names -> !names.isEmpty())
                .findFirst()
                .orElse(List.of());
        if (matches.size() > 1 && !matches.contains(typed)) {
            String rule = quote(typed) + " matches several prefabs: " + Diagnostics.list(matches);
            diagnostics.error(node.place(), rule, "write the one you mean with its folder");
            return Optional.empty();
        } else if (matches.isEmpty()) {
            diagnostics.unknown(
                    node.place(),
                    "there is no prefab " + quote(typed),
                    typed.replace(PrefabShelf.SUFFIX, "").replaceFirst("^prefabs/", ""),
                    namesOf(allItems()),
                    "a prefab is a file src/main/scenewire/prefabs/NAME" + PrefabShelf.SUFFIX);
        }
        return matches.size() > 1 ? Optional.of(typed) : matches.stream().findFirst();
    }

    /** Scenewire's own prefabs have no short name, so that none stands in for a game's that has gone missing. */
    private boolean isBuiltIn(String name) {
        return name.startsWith("scenewire/") && own.named(name).isEmpty();
    }

    private Optional<PrefabShelf.Item> fromOneLibrary(String name, Node node) {
        List<PrefabShelf.Item> items = libraries.values().stream()
                .flatMap(shelf -> shelf.named(name).stream())
                .toList();
        if (items.size() > 1) {
            diagnostics.error(
                    node.place(),
                    "several libraries have the prefab " + quote(name) + ": "
                            + Diagnostics.list(items.stream()
                                    .map(item -> item.place().file())
                                    .toList()),
                    "remove one library, or give the project a prefab of that name, which wins");
            return Optional.empty();
        }
        return items.stream().findFirst();
    }

    private Optional<Prefab> bind(PrefabShelf.Item item, int depth) {
        Optional<Prefab> prefab = bound.get(item.name());
        if (prefab == null) {
            open.add(item.name());
            prefab = yaml.readNode(item.file(), item.place())
                    .filter(top -> hasContent(top, item.place()))
                    .flatMap(yaml::asTop)
                    .map(top -> new Prefab(item.name(), new ObjectBinder(binding, this, depth).bindPrefab(top)));
            open.remove(open.size() - 1);
            bound.put(item.name(), prefab);
        }
        return prefab;
    }

    /** An empty file is far more often unsaved or cut short than meant as an object with nothing on it. */
    private boolean hasContent(Node top, Place file) {
        if (top.isNull()) {
            diagnostics.error(
                    file.at(1, 1),
                    "this prefab is empty",
                    "give it 'components' or 'children', or write 'components: {}' for an object with nothing on it");
        }
        return !top.isNull();
    }

    private Stream<PrefabShelf.Item> allItems() {
        return Stream.concat(Stream.of(own), libraries.values().stream()).flatMap(shelf -> shelf.items().stream());
    }

    private static List<String> namesOf(Stream<PrefabShelf.Item> items) {
        return items.map(PrefabShelf.Item::name).distinct().toList();
    }
}
