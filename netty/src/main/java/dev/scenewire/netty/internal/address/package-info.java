/**
 * Parses and resolves the addresses that a transport is given. Start at {@link Address}.
 *
 * <ul>
 *   <li>Every type is immutable, and a bad address is refused when it is parsed, with its fix.
 *   <li>Only resolving a name may block.
 * </ul>
 */
@NullMarked
package dev.scenewire.netty.internal.address;

import org.jspecify.annotations.NullMarked;
