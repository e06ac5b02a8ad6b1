/** Typed accessors for chosen components. */
@NullMarked
package dev.scenewire.generator.internal.module.global;

import org.jspecify.annotations.NullMarked;
