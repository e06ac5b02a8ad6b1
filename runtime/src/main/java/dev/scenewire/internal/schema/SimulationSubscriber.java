package dev.scenewire.internal.schema;

/** Marks a behaviour that is simulated. The build adds it to classes with {@code onSimulate}, predicted fields or inputs. */
public interface SimulationSubscriber {}
