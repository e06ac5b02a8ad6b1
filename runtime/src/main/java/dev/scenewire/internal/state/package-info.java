/** The synced collections' contents, and the operations by which they travel. */
@NullMarked
package dev.scenewire.internal.state;

import org.jspecify.annotations.NullMarked;
