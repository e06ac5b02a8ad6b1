/** Class files in, class files out. No class is ever loaded. */
@NullMarked
package dev.scenewire.weaver;

import org.jspecify.annotations.NullMarked;
