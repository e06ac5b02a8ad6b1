package dev.scenewire.generator.internal.compile;

import dev.scenewire.diagnostic.Diagnostic;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One source file as it was last compiled.
 *
 * @param classes its class files, by relative path
 */
record Unit(String text, Map<String, byte[]> classes, List<Diagnostic> warnings) {
    static Map<String, byte[]> classesOf(Collection<Unit> units) {
        Map<String, byte[]> all = new TreeMap<>();
        units.forEach(unit -> all.putAll(unit.classes));
        return all;
    }
}
