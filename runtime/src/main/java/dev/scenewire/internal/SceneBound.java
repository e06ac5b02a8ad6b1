package dev.scenewire.internal;

/** Marks a behaviour whose {@code root()} has the type of one scene's root, so that it cannot live in another. */
public interface SceneBound {}
