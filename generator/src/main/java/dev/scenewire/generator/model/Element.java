package dev.scenewire.generator.model;

/** What a reference can point at. */
public sealed interface Element permits ObjectModel, ComponentModel {
    /** The position among its tree's objects, or among its components. */
    int id();
}
