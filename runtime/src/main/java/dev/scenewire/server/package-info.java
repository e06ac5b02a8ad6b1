/** Many worlds on one port. Start at {@link dev.scenewire.server.WorldServer}. */
@NullMarked
package dev.scenewire.server;

import org.jspecify.annotations.NullMarked;
