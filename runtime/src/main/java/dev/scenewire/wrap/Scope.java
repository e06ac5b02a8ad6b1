package dev.scenewire.wrap;

/** The members that a {@link CodeGenerator} is for. */
public enum Scope {
    INSTANCE,
    STATIC,
    BOTH
}
