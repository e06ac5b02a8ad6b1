package dev.scenewire;

/** Marks a behaviour that runs each fixed step. The build adds it to classes that override {@code onFixedUpdate}. */
public interface FixedUpdateSubscriber {}
