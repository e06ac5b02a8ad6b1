/** Methods that make prefabs at run time. */
@NullMarked
package dev.scenewire.generator.internal.module.factory;

import org.jspecify.annotations.NullMarked;
