/** Baked texts, and the filling of their placeholders. */
@NullMarked
package dev.scenewire.internal.text;

import org.jspecify.annotations.NullMarked;
