/** Shares a limit among the network addresses that connections come from. */
@NullMarked
package dev.scenewire.internal.address;

import org.jspecify.annotations.NullMarked;
