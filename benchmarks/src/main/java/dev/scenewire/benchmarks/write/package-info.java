/** Writes to synced fields and to fields with a hook. */
@NullMarked
package dev.scenewire.benchmarks.write;

import org.jspecify.annotations.NullMarked;
