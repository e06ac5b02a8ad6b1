package dev.scenewire;

/**
 * The behaviour that stands for the whole game. The build finds the project's one concrete subclass, starts it after
 * everything else, and types {@link Root#instance()} as it.
 */
public abstract class Instance extends Behaviour {

    /** Runs last at start-up, after every {@code onStart()}. */
    protected void onInstanceStart() {}
}
