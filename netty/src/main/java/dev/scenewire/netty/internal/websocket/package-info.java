/**
 * The upgrade and framing of {@code ws://} and {@code wss://}, over a TCP link. Start at {@link WebSocketLink}.
 *
 * <ul>
 *   <li>One message is one binary WebSocket message. A ping is a heartbeat, and a pong of eight bytes is a receipt.
 *   <li>No handler closes the socket itself, so the link can still send the reason.
 * </ul>
 */
@NullMarked
package dev.scenewire.netty.internal.websocket;

import org.jspecify.annotations.NullMarked;
