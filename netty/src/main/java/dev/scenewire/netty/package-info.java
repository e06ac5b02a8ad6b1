/**
 * Transports over real sockets. {@link dev.scenewire.netty.NettyTransport} is the only public type.
 *
 * <p>A socket's pipeline is a {@code ReadGate}, the handlers of its scheme's {@code Framing}, and a {@code Link}. All
 * of them run on the endpoint's one I/O thread, which meets the world's thread in an {@code Inbox} and an
 * {@code Outbox}.
 */
@NullMarked
package dev.scenewire.netty;

import org.jspecify.annotations.NullMarked;
