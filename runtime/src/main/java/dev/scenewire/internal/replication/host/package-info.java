/**
 * The host's side of replication. State and calls reach a client in the order they happened, and nothing of an object
 * reaches a client that does not see it.
 *
 * <p>Start at {@code HostOutbox} and {@code StateSender} for what goes out, and {@code HostInbox} for what comes in.
 */
@NullMarked
package dev.scenewire.internal.replication.host;

import org.jspecify.annotations.NullMarked;
