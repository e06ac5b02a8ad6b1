/**
 * What every scheme's connection has in common: its states, framing, heartbeats and graceful close. Start at {@link
 * Link}, which is the I/O thread's side, and {@link SocketConnection}, which is the world's. A client's link gets its
 * socket from a {@link Dialer}.
 *
 * <ul>
 *   <li>A pipeline is an {@link InboundMonitor}, TLS if any, a {@link ReadControlHandler}, the scheme's framing, and
 *       the link. All run on the endpoint's one {@link IoThread}, which never calls game code.
 *   <li>The {@link LivenessTimer} sends heartbeats and measures idle time, whatever the world's thread is doing.
 *   <li>Messages sent before a close arrive before the end does, unless the {@link GracefulClose} times out.
 * </ul>
 */
@NullMarked
package dev.scenewire.netty.internal.connection;

import org.jspecify.annotations.NullMarked;
