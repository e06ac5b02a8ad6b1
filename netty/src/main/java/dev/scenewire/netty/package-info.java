/**
 * Transports over real sockets. {@link dev.scenewire.netty.NettyTransport} is the only public type.
 *
 * <p>The pipeline of a TCP socket or a QUIC stream is a {@code ReadGate}, the handlers that frame messages, and a
 * {@code Link}; on {@code wss://}, TLS goes before them. All of them run on the endpoint's one I/O thread, which meets
 * the world's thread in an {@code Inbox}, an {@code Outbox} and, on QUIC, a {@code DatagramQueue} each way. On
 * {@code tcp://} the world's thread also uses the socket itself; see {@code PlainLink}.
 *
 * <p>A client's link gets its socket from a {@code Dialer}, and a host's from a listener through {@code Admissions}. The
 * {@code LivenessTimer} sends every link's heartbeats and counts its silence, whatever the world's thread is doing.
 */
@NullMarked
package dev.scenewire.netty;

import org.jspecify.annotations.NullMarked;
