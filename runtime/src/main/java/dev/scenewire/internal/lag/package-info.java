/**
 * Adds latency, jitter and loss to another transport's connections. Start at {@code LaggyConnection}.
 *
 * <ul>
 *   <li>There is no thread: what is due moves on whenever a world uses the connection.
 *   <li>A message is never dropped or reordered, only delayed.
 *   <li>Only {@code LaggyTransport} uses this package. Replication sees it as any other transport.
 * </ul>
 */
@NullMarked
package dev.scenewire.internal.lag;

import org.jspecify.annotations.NullMarked;
