/** Takes each class from the compiler's bytes through every rewrite. */
@NullMarked
package dev.scenewire.weaver.internal;

import org.jspecify.annotations.NullMarked;
