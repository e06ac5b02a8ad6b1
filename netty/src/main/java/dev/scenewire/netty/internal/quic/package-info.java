/**
 * {@code quic://}: messages on one stream, and datagrams beside it. Start at {@link QuicListener} or {@link
 * QuicDialer}, then {@link QuicLink}.
 *
 * <ul>
 *   <li>A host's connections share one UDP socket, and a client has its own.
 *   <li>A busy host keeps nothing for a client until that client has proved its address with a retry token.
 *   <li>Only the I/O thread calls the native QUIC library.
 * </ul>
 */
@NullMarked
package dev.scenewire.netty.internal.quic;

import org.jspecify.annotations.NullMarked;
