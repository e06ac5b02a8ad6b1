package dev.scenewire.generator.form;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Describes how one key is edited. Immutable. A field that is a list's item, or a map's name or value, has no key of its
 * own, so its {@code key} is ignored.
 */
public final class Field {
    private final Map<String, Object> description;

    private Field(Map<String, Object> description) {
        this.description = Collections.unmodifiableMap(description);
    }

    /** Any text. */
    public static Field text(String key, String label) {
        return of("text", key, label);
    }

    /** A switch. */
    public static Field toggle(String key, String label, boolean whenAbsent) {
        return of("toggle", key, label).with("on", whenAbsent);
    }

    /** One of these values. */
    public static Field choice(String key, String label, List<Choice> choices) {
        return of("choice", key, label).with("choices", List.copyOf(choices));
    }

    /** The path of one of the scene's objects. In the scene's file, it follows when the window renames that object. */
    public static Field object(String key, String label) {
        return of("object", key, label);
    }

    /** The path of an object with one component of a type, given by its binary name. */
    public static Field reference(String key, String label, String type) {
        return object(key, label).with("type", type);
    }

    /** A component of the object that the field {@code objectKey} beside this one names. */
    public static Field component(String key, String label, String objectKey) {
        return of("component", key, label).with("of", objectKey);
    }

    /** One of the scene's groups. In the scene's file, it follows when the window renames or deletes that group. */
    public static Field group(String key, String label) {
        return of("group", key, label);
    }

    /** A mapping with these keys. */
    public static Field section(String key, String label, Field... fields) {
        return of("section", key, label).with("fields", descriptionsOf(fields));
    }

    /** A list's item, as {@code Node.asEntry} reads it: {@code main} is required, and a bare value stands for it. */
    public static Field entry(String label, Field main, Field... others) {
        return of("entry", "", label).with("main", main.description).with("fields", descriptionsOf(others));
    }

    /** A list. */
    public static Field list(String key, String label, Field item) {
        return of("list", key, label).with("item", item.description);
    }

    /** A mapping whose keys the user chooses. */
    public static Field map(String key, String label, Field name, Field value) {
        return of("map", key, label).with("name", name.description).with("item", value.description);
    }

    /** This with a sentence under it. */
    public Field help(String text) {
        return with("help", text);
    }

    /** This with words for what holds while the key is absent. */
    public Field whenAbsent(String text) {
        return with("absent", text);
    }

    /**
     * This choice with an offer to make a new file. In every text, {@code %s} stands for the name that the user types.
     *
     * @param value what the field is set to
     * @param file a YAML or JSON file, from {@code src/main/scenewire}
     * @param content its top-level keys, each with a text or a map
     */
    public Field creating(String value, String file, Map<String, ?> content) {
        return with("creates", Map.of("value", value, "file", file, "content", new LinkedHashMap<>(content)));
    }

    /** The field as data for the window. Its keys may change in any version. */
    public Map<String, Object> description() {
        return description;
    }

    private static Field of(String kind, String key, String label) {
        return new Field(Map.of("kind", kind, "key", key, "label", label));
    }

    private static List<Map<String, Object>> descriptionsOf(Field... fields) {
        return List.of(fields).stream().map(Field::description).toList();
    }

    private Field with(String name, Object value) {
        Map<String, Object> copy = new LinkedHashMap<>(description);
        copy.put(name, value);
        return new Field(copy);
    }
}
