/**
 * Replication as an action game has it: rounded, interpolated and unreliable fields, with visibility, written in random
 * order. Start at {@code Match}, which every contender extends.
 */
@NullMarked
package dev.scenewire.benchmarks.action;

import org.jspecify.annotations.NullMarked;
