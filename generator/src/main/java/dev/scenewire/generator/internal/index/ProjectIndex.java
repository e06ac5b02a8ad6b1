package dev.scenewire.generator.internal.index;

import com.palantir.javapoet.ClassName;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.FieldInfo;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.index.TypeRef;
import dev.scenewire.weaver.ClassPath;
import dev.scenewire.weaver.Weaver;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One pass's view of the types. It resolves and reads each on first use, and is thrown away with the pass. */
public final class ProjectIndex implements TypeIndex {
    private record Declared(TypeInfo type, List<String> imports) {}

    private final ClassPath classPath;
    private final Map<String, Declared> sources = new LinkedHashMap<>();
    private final Map<String, Optional<TypeInfo>> types = new HashMap<>();
    private final Map<String, Set<String>> ancestors = new HashMap<>();
    private final Map<String, List<FieldInfo>> fields = new HashMap<>();
    private final boolean broken;

    public ProjectIndex(List<SourceFile> files, ClassPath classPath) {
        this.classPath = classPath;
        for (SourceFile file : files) {
            file.types().forEach(type -> sources.putIfAbsent(type.name(), new Declared(type, file.imports())));
        }
        broken = files.stream().anyMatch(SourceFile::isBroken);
    }

    /** Stands in for a class that is not generated yet. Call it before the first look-up. */
    public void declare(ClassName type, ClassName superclass, Place place) {
        List<TypeRef> supertypes = List.of(TypeRef.named(TypeRef.Kind.CLASS, superclass.reflectionName()));
        TypeInfo standIn = new TypeInfo(
                type.reflectionName(),
                type,
                TypeInfo.Kind.ABSTRACT_CLASS,
                TypeInfo.Access.PUBLIC,
                false,
                List.of(),
                supertypes,
                List.of(),
                List.of(),
                Set.of(),
                place);
        types.put(standIn.name(), Optional.of(standIn));
    }

    /** Whether an error in the sources may be hiding types or fields. */
    public boolean isBroken() {
        return broken;
    }

    /** Where the sources declare a type, if they do. */
    public Optional<Place> declarationOf(String name) {
        return Optional.ofNullable(sources.get(name)).map(declared -> declared.type.place());
    }

    /** The class that a name stands for within a file's types, the outer ones first. */
    public Optional<TypeInfo> findAsWritten(String name, SourceFile file) {
        return file.types().stream()
                .flatMap(type -> resolverFor(new Declared(type, file.imports())).binaryNameInBody(name).stream())
                .findFirst()
                .flatMap(this::find);
    }

    public Set<String> sourceNames() {
        return sources.keySet();
    }

    public Set<String> libraryNames() {
        return classPath.names();
    }

    /** The binary name for a full name with dots throughout, as an import has it. */
    public Optional<String> qualified(String dotted) {
        List<String> parts = List.of(dotted.split("\\.", -1));
        for (int length = 2; length <= parts.size(); length++) {
            String topLevel = String.join(".", parts.subList(0, length));
            if (exists(topLevel)) {
                return nested(topLevel, parts.subList(length, parts.size()));
            }
        }
        return Optional.empty();
    }

    @Override
    public Optional<TypeInfo> find(String name) {
        Optional<TypeInfo> type = types.get(name);
        if (type == null) {
            Declared declared = sources.get(name);
            type = declared == null
                    ? readClassFile(name)
                    : Optional.of(resolverFor(declared).resolved());
            types.put(name, type);
        }
        return type;
    }

    @Override
    public List<TypeInfo> projectTypes() {
        return sources.keySet().stream()
                .map(this::find)
                .flatMap(Optional::stream)
                .toList();
    }

    @Override
    public List<FieldInfo> fields(TypeInfo type) {
        return fields.computeIfAbsent(type.name(), unused -> collectFields(type));
    }

    @Override
    public boolean isSubtype(TypeInfo type, String supertype) {
        return ancestorsOf(type.name()).contains(supertype);
    }

    @Override
    public List<String> supertypes(TypeInfo type) {
        return List.copyOf(ancestorsOf(type.name()));
    }

    @Override
    public boolean missedTheWeaver(TypeInfo type) {
        try {
            return !sources.containsKey(type.name()) && Weaver.wouldChange(type.name(), classPath);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    boolean exists(String name) {
        return sources.containsKey(name) || find(name).isPresent();
    }

    boolean isVisible(String name, String packageName) {
        Declared declared = sources.get(name);
        Optional<TypeInfo> type = declared == null ? find(name) : Optional.of(declared.type);
        return type.filter(found -> found.isVisibleFrom(packageName)).isPresent();
    }

    /** Follows simple names down from {@code outer}, through inherited member types too. */
    Optional<String> nested(String outer, List<String> simpleNames) {
        Optional<String> at = Optional.of(outer);
        for (String simpleName : simpleNames) {
            at = at.flatMap(owner -> exists(owner + "$" + simpleName)
                    ? Optional.of(owner + "$" + simpleName)
                    : inherited(owner, simpleName));
        }
        return at;
    }

    private Optional<String> inherited(String owner, String simpleName) {
        String packageName = owner.substring(0, Math.max(0, owner.lastIndexOf('.')));
        return List.copyOf(ancestorsOf(owner)).stream()
                .map(ancestor -> ancestor + "$" + simpleName)
                .filter(name -> isVisible(name, packageName))
                .findFirst();
    }

    private Set<String> ancestorsOf(String name) {
        Set<String> found = ancestors.get(name);
        if (found == null) {
            // Stored before it is filled, so that a cycle in half-written code ends.
            found = new LinkedHashSet<>();
            ancestors.put(name, found);
            for (Deque<String> next = new ArrayDeque<>(List.of(name)); !next.isEmpty(); ) {
                String at = next.remove();
                if (found.add(at)) {
                    directSupertypes(at).forEach(supertype -> next.add(supertype.name()));
                }
            }
        }
        return found;
    }

    private List<TypeRef> directSupertypes(String name) {
        Declared declared = sources.get(name);
        return declared == null || types.containsKey(name)
                ? find(name).map(TypeInfo::supertypes).orElse(List.of())
                : resolverFor(declared).supertypes();
    }

    private List<FieldInfo> collectFields(TypeInfo type) {
        List<FieldInfo> all = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        Map<String, TypeRef> variables = Map.of();
        for (TypeInfo at = type; at != null && !at.supertypes().isEmpty() && seen.add(at.name()); ) {
            List<FieldInfo> own = new ArrayList<>();
            for (FieldInfo field : at.fields()) {
                own.add(field.withType(field.type().substitute(variables)));
            }
            all.addAll(0, own);
            TypeRef superclass = at.supertypes().get(0).substitute(variables);
            at = find(superclass.name()).orElse(null);
            variables = at == null ? Map.of() : at.variablesIn(superclass);
        }
        return List.copyOf(all);
    }

    private Optional<TypeInfo> readClassFile(String name) {
        try {
            byte[] bytes = classPath.read(name);
            return bytes == null ? Optional.empty() : new ClassFileReader(bytes).read(this::find);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (IllegalArgumentException | IndexOutOfBoundsException failure) {
            throw new UncheckedIOException(new IOException("the class " + name + " is damaged or too new", failure));
        }
    }

    private NameResolver resolverFor(Declared declared) {
        return new NameResolver(this, declared.type, declared.imports);
    }
}
