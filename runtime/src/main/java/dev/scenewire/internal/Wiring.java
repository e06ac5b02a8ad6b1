package dev.scenewire.internal;

import dev.scenewire.internal.schema.Catalog;

/**
 * The generated code that stands in for reflection: it makes components and sets their fields by number. A large scene
 * has several parts, each with its own range of numbers, so that no class or method grows with the project.
 */
public interface Wiring {
    /** Makes a component. */
    Object create(int type) throws Throwable;

    /** Reads one value and stores it in a component's field. */
    void set(int field, Object component, SceneInput input);

    /** Passes each behaviour class of this part through {@link WovenBehaviour#scenewire$require}. */
    void checkWoven();

    /** Adds each behaviour class of this part, with its synced members. */
    void describe(Catalog catalog);
}
