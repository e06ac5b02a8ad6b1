/**
 * Assembles an offline world, a host or a client, and takes it through each tick. The public types reach the network
 * only through {@code Peer}, so start there.
 */
@NullMarked
package dev.scenewire.internal.peer;

import org.jspecify.annotations.NullMarked;
