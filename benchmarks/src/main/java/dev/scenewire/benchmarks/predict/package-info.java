/** Predicting a step, replaying after a correction, and rewinding for a shot. */
@NullMarked
package dev.scenewire.benchmarks.predict;

import org.jspecify.annotations.NullMarked;
