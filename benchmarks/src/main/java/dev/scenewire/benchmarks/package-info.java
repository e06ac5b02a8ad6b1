/** The roots of the scenes that the benchmarks play. */
@NullMarked
package dev.scenewire.benchmarks;

import org.jspecify.annotations.NullMarked;
