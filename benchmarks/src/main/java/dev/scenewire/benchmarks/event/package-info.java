/** One event to a few listeners. */
@NullMarked
package dev.scenewire.benchmarks.event;

import org.jspecify.annotations.NullMarked;
