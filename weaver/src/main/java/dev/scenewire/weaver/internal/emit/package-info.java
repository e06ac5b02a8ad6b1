/** Turns plans into bytecode. */
@NullMarked
package dev.scenewire.weaver.internal.emit;

import org.jspecify.annotations.NullMarked;
