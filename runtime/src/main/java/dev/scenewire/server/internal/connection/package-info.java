/**
 * A client's connection from the listening port until a world accepts it. Start at {@link PendingConnections}, then
 * {@link WorldTransport}.
 *
 * <ul>
 *   <li>A connection belongs to the server until a world polls it, so a joining client cannot race a world's close.
 *   <li>The server reads only the hello, and the world gets that hello again.
 *   <li>The server's thread and a world's thread meet only in synchronized methods.
 * </ul>
 */
@NullMarked
package dev.scenewire.server.internal.connection;

import org.jspecify.annotations.NullMarked;
