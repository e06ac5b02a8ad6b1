/** Which of a scene's behaviours start by themselves. */
@NullMarked
package dev.scenewire.generator.internal.module.construct;

import org.jspecify.annotations.NullMarked;
