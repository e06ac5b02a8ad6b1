/** Annotations that intercept fields and methods. The build weaves them into plain bytecode. */
@NullMarked
package dev.scenewire.wrap;

import org.jspecify.annotations.NullMarked;
