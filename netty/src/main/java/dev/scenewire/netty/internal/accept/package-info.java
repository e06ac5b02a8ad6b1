/**
 * A host's limits on connections and TLS handshakes. Start at {@link AcceptQueue}.
 *
 * <ul>
 *   <li>An unfinished handshake takes no connection's place.
 *   <li>At a limit, the address that holds the most loses its oldest, so one address cannot keep others out.
 * </ul>
 */
@NullMarked
package dev.scenewire.netty.internal.accept;

import org.jspecify.annotations.NullMarked;
