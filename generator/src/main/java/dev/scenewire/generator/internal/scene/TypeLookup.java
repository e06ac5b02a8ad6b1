package dev.scenewire.generator.internal.scene;

import static dev.scenewire.generator.report.Diagnostics.quote;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.index.TypeRef;
import dev.scenewire.generator.internal.index.ProjectIndex;
import dev.scenewire.generator.internal.library.Library;
import dev.scenewire.generator.report.Diagnostics;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the classes that project files name, and reports those that they cannot use. */
public final class TypeLookup {
    private final ProjectIndex index;
    private final String packageName;
    private final Diagnostics diagnostics;
    private final Map<String, List<String>> sourcesBySimpleName;
    private final Map<Library, Map<String, List<String>>> classesOf = new LinkedHashMap<>();
    private final Map<String, List<TypeInfo>> matches = new HashMap<>();
    private @Nullable Map<String, List<String>> librariesBySimpleName;

    public TypeLookup(ProjectIndex index, String packageName, List<Library> libraries, Diagnostics diagnostics)
            throws IOException {
        this.index = index;
        this.packageName = packageName;
        this.diagnostics = diagnostics;
        sourcesBySimpleName = bySimpleName(index.sourceNames());
        for (Library library : libraries) {
            classesOf.put(library, bySimpleName(library.classNames()));
        }
    }

    /**
     * A short name is looked for in the project's package, then in its other sources, then in its libraries. In a
     * library's file, that library's classes come before all of those.
     */
    public Optional<TypeInfo> type(String name, Place place) {
        List<TypeInfo> found = inLibraryOf(place, name);
        if (found.isEmpty()) {
            found = matches.computeIfAbsent(name, this::match);
        }
        if (found.size() > 1) {
            List<String> names = found.stream().map(TypeInfo::qualifiedName).toList();
            diagnostics.error(
                    place,
                    quote(name) + " matches several classes: " + String.join(", ", names),
                    "write the full name of the one you mean");
        } else if (found.isEmpty() && !index.isBroken()) {
            diagnostics.unknown(
                    place,
                    "there is no class " + quote(name),
                    name,
                    name.contains(".") ? index.sourceNames() : sourcesBySimpleName.keySet(),
                    "write the class under src/main/java, or add its library to the class path");
        }
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    /** The simple name where that finds this class, and otherwise the full one. */
    public String shortestName(TypeInfo type) {
        boolean enough = matches.computeIfAbsent(type.simpleName(), this::match).equals(List.of(type));
        return enough ? type.simpleName() : type.qualifiedName();
    }

    /** The project's classes that can be components, and the behaviours of the libraries that bring prefabs. */
    public List<TypeInfo> componentTypes() {
        Stream<TypeInfo> brought = classesOf.values().stream()
                .flatMap(bySimpleName -> bySimpleName.values().stream().flatMap(List::stream))
                .flatMap(name -> index.find(name).stream())
                .filter(index::isBehaviour);
        return Stream.concat(index.projectTypes().stream(), brought)
                .filter(type -> isComponent(type, type.place(), new Diagnostics()))
                .toList();
    }

    /** Whether generated code can make one. If not, that is reported. */
    public boolean isComponent(TypeInfo type, Place place) {
        return isComponent(type, place, diagnostics);
    }

    private boolean isComponent(TypeInfo type, Place place, Diagnostics report) {
        String problem;
        String fix;
        if (type.kind() != TypeInfo.Kind.CLASS) {
            problem = "it is not a concrete class";
            fix = "name a class that is not abstract, an interface, an enum or a record";
        } else if (type.access() != TypeInfo.Access.PUBLIC) {
            problem = "it is not public";
            fix = "make it public, and any class around it";
        } else if (!type.isVisibleFrom(packageName)) {
            problem = "it is in no package";
            fix = "move it into " + packageName;
        } else if (!type.hasDefaultConstructor()) {
            problem = "it has no public constructor without arguments";
            fix = "add 'public " + type + "() {}'" + (type.name().contains("$") ? ", and make the class static" : "");
        } else {
            return true;
        }
        report.error(place, type + " cannot be a component: " + problem, fix);
        return false;
    }

    private List<TypeInfo> inLibraryOf(Place place, String typed) {
        for (Map.Entry<Library, Map<String, List<String>>> library : classesOf.entrySet()) {
            if (library.getKey().holds(place)) {
                return endingIn(typed, library.getValue());
            }
        }
        return List.of();
    }

    private List<TypeInfo> match(String typed) {
        Optional<TypeInfo> direct = index.qualified(packageName + "." + typed)
                .or(() -> index.qualified(typed))
                .flatMap(index::find);
        if (direct.isPresent()) {
            return List.of(direct.get());
        }
        List<TypeInfo> inSources = endingIn(typed, sourcesBySimpleName);
        if (!inSources.isEmpty()) {
            return inSources;
        }
        if (librariesBySimpleName == null) {
            librariesBySimpleName = bySimpleName(new TreeSet<>(index.libraryNames()));
        }
        List<TypeInfo> inLibraries = endingIn(typed, librariesBySimpleName).stream()
                .filter(type -> type.access() == TypeInfo.Access.PUBLIC)
                .toList();
        // Scenewire's own come last, so that a class which a new version adds takes no name from a game.
        List<TypeInfo> foreign = inLibraries.stream()
                .filter(type -> !type.name().startsWith("dev.scenewire."))
                .toList();
        return foreign.isEmpty() ? inLibraries : foreign;
    }

    private List<TypeInfo> endingIn(String typed, Map<String, List<String>> bySimpleName) {
        return bySimpleName.getOrDefault(simpleName(typed), List.of()).stream()
                .map(index::find)
                .flatMap(Optional::stream)
                .filter(type -> ("." + type.qualifiedName()).endsWith("." + typed))
                .toList();
    }

    private static Map<String, List<String>> bySimpleName(Collection<String> binaryNames) {
        Map<String, List<String>> grouped = new TreeMap<>();
        for (String name : binaryNames) {
            grouped.computeIfAbsent(simpleName(name), unused -> new ArrayList<>())
                    .add(name);
        }
        return grouped;
    }

    private static String simpleName(String name) {
        return TypeRef.named(TypeRef.Kind.CLASS, name).toString();
    }
}
