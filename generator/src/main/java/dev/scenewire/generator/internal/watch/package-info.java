/** Follows a project on disk, and rebuilds it after each burst of changes. */
@NullMarked
package dev.scenewire.generator.internal.watch;

import org.jspecify.annotations.NullMarked;
