/**
 * The server's own thread, which sends each client to its world and applies the limits. Start at {@link ServerLoop},
 * then {@link WorldRouter}.
 *
 * <ul>
 *   <li>This one thread owns the worlds' names, so nothing here is locked.
 *   <li>It never waits for a world, and keeps running after any failure.
 *   <li>At most one world of a name is open at a time.
 * </ul>
 */
@NullMarked
package dev.scenewire.server.internal.routing;

import org.jspecify.annotations.NullMarked;
