package dev.scenewire.generator.model;

/** A prefab file's name, as in {@code coin}, and its root object. */
public record Prefab(String name, Blueprint blueprint) {
    /** The name without its folders, which is also the name of each object made from it at run time. */
    public String shortName() {
        return name.substring(name.lastIndexOf('/') + 1);
    }
}
