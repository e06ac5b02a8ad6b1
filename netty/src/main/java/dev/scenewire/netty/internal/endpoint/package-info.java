/**
 * Assembles a host's or a client's endpoint for an address's scheme. Start at {@link HostEndpoint} or {@link
 * ClientEndpoint}.
 *
 * <ul>
 *   <li>Each endpoint has one I/O thread, which ends when the endpoint closes.
 *   <li>A close waits, up to a limit, until the other sides have the last messages.
 * </ul>
 */
@NullMarked
package dev.scenewire.netty.internal.endpoint;

import org.jspecify.annotations.NullMarked;
