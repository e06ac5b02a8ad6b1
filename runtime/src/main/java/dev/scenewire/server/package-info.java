/**
 * Many worlds on one port. Start at {@link dev.scenewire.server.WorldServer}.
 *
 * <p>One thread runs the {@code Reception}, which reads hellos, and the {@code Worlds}, which places their connections
 * and owns every name. It runs no game code. It meets a {@code HostedWorld}, which runs on the {@code Workers}, in that
 * world's {@code Doorway}.
 */
@NullMarked
package dev.scenewire.server;

import org.jspecify.annotations.NullMarked;
