/** The rewrites, one class each. Each leaves a class alone that already has what it adds. */
@NullMarked
package dev.scenewire.weaver.internal;

import org.jspecify.annotations.NullMarked;
