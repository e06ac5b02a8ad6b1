/**
 * The rules for synced state that hold on every peer, offline too: finding changes in place, storing what arrives,
 * and clearing references to what has gone. A hook never sees half of what arrived together.
 *
 * <p>Start at {@code PeerParts}, which lists the parts.
 */
@NullMarked
package dev.scenewire.internal.sync;

import org.jspecify.annotations.NullMarked;
