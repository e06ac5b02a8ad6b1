package dev.scenewire.generator.internal.compile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/** How far the difference between two versions of some class files reaches. */
final class Impact {
    private static final Pattern WORD = Pattern.compile("[\\p{javaJavaIdentifierPart}&&[^$]]+");

    private final Set<String> altered = new HashSet<>();
    private boolean onlyCode = true;
    private boolean everywhere;

    private Impact() {}

    static Impact between(Map<String, byte[]> before, Map<String, byte[]> after) {
        Impact impact = new Impact();
        Set<String> files = new HashSet<>(before.keySet());
        files.addAll(after.keySet());
        for (String file : files) {
            if (!Arrays.equals(before.get(file), after.get(file))) {
                impact.add(file, shapeOf(before.get(file)), shapeOf(after.get(file)));
            }
        }
        return impact;
    }

    /** As if each of these classes had other members. */
    static Impact ofAll(Set<String> files) {
        Impact impact = new Impact();
        files.forEach(file -> impact.altered.add(internalName(file)));
        return impact;
    }

    /** Whether the same classes have the same members and annotations. */
    boolean isOnlyCode() {
        return onlyCode;
    }

    /** The test for a file that may compile differently now, among the {@code classes} of the whole project. */
    Predicate<Unit> reach(Map<String, byte[]> classes) {
        if (everywhere || altered.isEmpty()) {
            return unit -> everywhere;
        }
        Set<String> types = withSubclasses(classes);
        Set<String> words = types.stream()
                .flatMap(name ->
                        wordsOf(name.substring(name.lastIndexOf('/') + 1)).reduce((outer, inner) -> inner).stream())
                .collect(Collectors.toSet());
        // A constant leaves no trace in a class file, and the type of a call's result none in the source.
        return unit -> wordsOf(unit.text()).anyMatch(words::contains)
                || unit.classes().values().stream().anyMatch(bytes -> ConstantPool.refersToAny(bytes, types));
    }

    private void add(String file, @Nullable ClassShape before, @Nullable ClassShape after) {
        if (before != null && after != null && before.isSameAs(after)) {
            return;
        }
        onlyCode = false;
        if (Stream.of(before, after).filter(Objects::nonNull).allMatch(ClassShape::isLocal)) {
            return;
        }
        altered.add(internalName(file));
        everywhere |= before != null && (after == null || !before.differsOnlyInMembers(after));
    }

    private Set<String> withSubclasses(Map<String, byte[]> classes) {
        Map<String, List<String>> subclasses = new HashMap<>();
        classes.forEach((file, bytes) -> subclasses
                .computeIfAbsent(new ClassReader(bytes).getSuperName(), unused -> new ArrayList<>())
                .add(internalName(file)));
        Set<String> found = new HashSet<>();
        for (Deque<String> next = new ArrayDeque<>(altered); !next.isEmpty(); ) {
            String name = next.pop();
            if (found.add(name)) {
                next.addAll(subclasses.getOrDefault(name, List.of()));
            }
        }
        return found;
    }

    private static Stream<String> wordsOf(String text) {
        return WORD.matcher(text).results().map(MatchResult::group);
    }

    private static @Nullable ClassShape shapeOf(byte @Nullable [] bytes) {
        return bytes == null ? null : new ClassShape(bytes);
    }

    private static String internalName(String file) {
        return file.substring(0, file.length() - ".class".length());
    }
}
