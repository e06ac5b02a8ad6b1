package dev.scenewire;

/** Marks a behaviour that runs each tick. The build adds it to classes that override {@code onUpdate}. */
public interface UpdateSubscriber {}
