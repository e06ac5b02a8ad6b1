/** Keeps the log readable: no failure fills it, and no text from a peer starts a line in it. */
@NullMarked
package dev.scenewire.internal.log;

import org.jspecify.annotations.NullMarked;
