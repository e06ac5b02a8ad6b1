package dev.scenewire.generator.module;

import dev.scenewire.generator.yaml.Mapping;

/**
 * A YAML file that a library brings in {@code META-INF/scenewire}. Its entries apply to every scene, and lose a clash
 * with the scene's own.
 *
 * @param file its top
 * @param groups its own groups
 */
public record LibraryFile(Mapping file, Groups groups) {}
