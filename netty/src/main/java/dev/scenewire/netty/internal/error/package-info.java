/**
 * Turns failures into messages for players and for a host's log. Start at {@link ErrorHints}.
 *
 * <ul>
 *   <li>A message gives the cause and its fix, and needs no stack trace.
 *   <li>A decoder reports bad input as a {@link ProtocolViolation}, which ends only that connection.
 * </ul>
 */
@NullMarked
package dev.scenewire.netty.internal.error;

import org.jspecify.annotations.NullMarked;
