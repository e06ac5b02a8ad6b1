package dev.scenewire.benchmarks.event;

/** The event's payload. */
public record Hit(int damage, float force) {}
