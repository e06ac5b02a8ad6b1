/** Reads YAML events into nodes. */
@NullMarked
package dev.scenewire.generator.internal.yaml;

import org.jspecify.annotations.NullMarked;
