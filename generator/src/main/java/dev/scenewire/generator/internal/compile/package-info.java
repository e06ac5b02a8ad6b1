/** Compiles and weaves in memory, redoing only what an edit can have changed. */
@NullMarked
package dev.scenewire.generator.internal.compile;

import org.jspecify.annotations.NullMarked;
