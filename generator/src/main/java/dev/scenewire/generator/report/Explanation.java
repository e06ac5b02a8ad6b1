package dev.scenewire.generator.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What {@code explain} shows for one scene: lines under headings for people, and values under keys for tools. */
public final class Explanation {
    private final Map<String, List<String>> sections = new LinkedHashMap<>();
    private final Map<String, Object> data = new LinkedHashMap<>();
    private final List<String> accessors = new ArrayList<>();

    /** Starts with the keys that tools may rely on, even for a scene that could not be read. */
    public Explanation() {
        data.put("accessors", accessors);
        data.put("pools", Map.of());
        data.put("inGrace", List.of());
        data.put("excluded", List.of());
    }

    /** Lists a member that an entry of the scene adds to the root. */
    public void accessor(String name, String description) {
        accessors.add(name);
        line("Accessors", description);
    }

    /** Adds a line to the text form. */
    public void line(String heading, String text) {
        sections.computeIfAbsent(heading, unused -> new ArrayList<>()).add(text);
    }

    /** Sets a key of the JSON form to a string, number, boolean, list or map. */
    public void put(String key, Object value) {
        data.put(key, value);
    }

    /** The lines by heading. */
    public Map<String, List<String>> sections() {
        return Collections.unmodifiableMap(sections);
    }

    /** The values by key. */
    public Map<String, Object> data() {
        return Collections.unmodifiableMap(data);
    }
}
