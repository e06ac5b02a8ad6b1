/**
 * TCP sockets, and the framing of {@code tcp://}. Start at {@link TcpListener} or {@link TcpDialer}, then {@link
 * RawTcpLink}.
 *
 * <ul>
 *   <li>On {@code tcp://} the world's thread also uses the socket, through {@link DirectSocket}, and never blocks.
 *   <li>It writes only while nothing is queued, and one thread reads at a time, so messages keep their order.
 * </ul>
 */
@NullMarked
package dev.scenewire.netty.internal.tcp;

import org.jspecify.annotations.NullMarked;
