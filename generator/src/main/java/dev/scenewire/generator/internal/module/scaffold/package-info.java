/** The root and shadow classes, the code that stands in for reflection, and the baked scene that it reads. */
@NullMarked
package dev.scenewire.generator.internal.module.scaffold;

import org.jspecify.annotations.NullMarked;
