/** Checks scene and prefab files against the type index, and binds them into blueprints. */
@NullMarked
package dev.scenewire.generator.internal.scene;

import org.jspecify.annotations.NullMarked;
