/**
 * A client's side of replication. The game hears of a change only once all that came with it is in place.
 *
 * <p>Start at {@code ClientInbox} for what comes in, and {@code ClientOutbox} for what goes out.
 */
@NullMarked
package dev.scenewire.internal.replication.client;

import org.jspecify.annotations.NullMarked;
