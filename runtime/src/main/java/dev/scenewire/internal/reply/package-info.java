/** A reply's state, which ends once. It knows no world and no connection. Start at {@code ReplyState}. */
@NullMarked
package dev.scenewire.internal.reply;

import org.jspecify.annotations.NullMarked;
