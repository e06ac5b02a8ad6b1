package dev.scenewire.generator.internal.scene;

import static dev.scenewire.generator.report.Diagnostics.quote;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.FieldInfo;
import dev.scenewire.generator.index.RuntimeTypes;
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
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Finds the classes and fields that project files name, and reports those that they cannot use. */
public final class TypeLookup {
    private final ProjectIndex index;
    private final String packageName;
    private final Diagnostics diagnostics;
    private final Map<String, List<String>> sourcesBySimpleName;
    private final Map<Library, Map<String, List<String>>> classesOf = new LinkedHashMap<>();
    private final Map<String, List<TypeInfo>> matches = new HashMap<>();
    private final Map<TypeInfo, Map<String, FieldInfo>> settableFields = new HashMap<>();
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

    /** The fields that a scene can set, inherited ones first. */
    public Collection<FieldInfo> settableFields(TypeInfo type) {
        return settableFields.computeIfAbsent(type, this::collectSettable).values();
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

    /** The field that a scene sets under this name. A subclass's field hides an inherited one. */
    public Optional<FieldInfo> field(TypeInfo type, String name, Place place) {
        Map<String, FieldInfo> settable = settableFields.computeIfAbsent(type, this::collectSettable);
        FieldInfo field = settable.get(name);
        if (field != null) {
            return Optional.of(field);
        }
        Optional<FieldInfo> closed = index.fields(type).stream()
                .filter(candidate -> candidate.name().equals(name))
                .reduce((inherited, nearer) -> nearer);
        if (closed.isPresent()) {
            reportClosed(closed.get(), place);
        } else if (!index.isBroken()) {
            String rule = type + " has no field " + quote(name);
            diagnostics.unknown(place, rule, name, settable.keySet(), fixForUnknownField(type, settable.keySet()));
        }
        return Optional.empty();
    }

    private String fixForUnknownField(TypeInfo type, Collection<String> settable) {
        return index.fixForMissingAncestor(type)
                .orElse(
                        settable.isEmpty()
                                ? "add the field, and make it public or @Serialized"
                                : "a scene can set " + Diagnostics.list(settable));
    }

    private void reportClosed(FieldInfo field, Place place) {
        String rule = "a scene cannot set " + field + ": it is ";
        if (field.owner().equals(RuntimeTypes.BEHAVIOUR)) {
            diagnostics.error(
                    place, rule + "the framework's own", "to start switched off, give the object 'active: false'");
        } else if (field.is(Modifier.STATIC)) {
            diagnostics.error(place, rule + "static", "remove 'static'");
        } else if (field.is(Modifier.FINAL)) {
            diagnostics.error(place, rule + "final", "remove 'final'");
        } else {
            // An annotation that does not resolve keeps the name that it was written with.
            String fix = field.annotations().stream()
                    .filter(name -> name.equals("Serialized") || name.equals("WirePool"))
                    .findFirst()
                    .map(name -> "import " + RuntimeTypes.api(name) + " in "
                            + field.place().file())
                    .orElse("mark it @Serialized");
            diagnostics.error(place, rule + "neither public nor @Serialized", fix);
        }
    }

    private Map<String, FieldInfo> collectSettable(TypeInfo type) {
        Map<String, FieldInfo> settable = new LinkedHashMap<>();
        for (FieldInfo field : index.fields(type)) {
            boolean open = field.is(Modifier.PUBLIC)
                    || field.isPooled()
                    || field.annotations().contains(RuntimeTypes.SERIALIZED);
            if (open && !field.is(Modifier.STATIC) && !field.is(Modifier.FINAL)) {
                settable.put(field.name(), field);
            }
        }
        return settable;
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
