/**
 * One connection between a host and a client: the handshake, liveness, pacing by credit, clock sync and datagrams. It
 * knows no player and no object.
 *
 * <p>Start at {@code ClientConnection}, which runs on the host, and {@code HostConnection}, which runs on a client.
 */
@NullMarked
package dev.scenewire.internal.connection;

import org.jspecify.annotations.NullMarked;
