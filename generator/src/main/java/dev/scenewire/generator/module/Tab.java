package dev.scenewire.generator.module;

/** A module's label, and a sentence on what its entries do. */
public record Tab(String label, String description) {}
