/** Replication. It knows no socket, and takes its time from the tick. */
@NullMarked
package dev.scenewire.internal.net;

import org.jspecify.annotations.NullMarked;
