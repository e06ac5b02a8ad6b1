/** Bytes and the values in them. See docs/protocol.md. */
@NullMarked
package dev.scenewire.internal.wire;

import org.jspecify.annotations.NullMarked;
