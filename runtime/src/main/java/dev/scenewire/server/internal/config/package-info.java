/** The server's limits, as immutable values for the other internal packages. {@link ServerConfig} is the only type. */
@NullMarked
package dev.scenewire.server.internal.config;

import org.jspecify.annotations.NullMarked;
