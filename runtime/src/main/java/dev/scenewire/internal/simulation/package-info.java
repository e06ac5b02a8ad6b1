/**
 * Runs {@code onSimulate} in numbered steps, with what every peer needs for that: copies of fields by step, pulses, and
 * the values that are shown between two steps. It sends nothing. Start at {@code Simulation}.
 */
@NullMarked
package dev.scenewire.internal.simulation;

import org.jspecify.annotations.NullMarked;
