/** The live heap that an object with one small behaviour takes. */
@NullMarked
package dev.scenewire.benchmarks.heap;

import org.jspecify.annotations.NullMarked;
