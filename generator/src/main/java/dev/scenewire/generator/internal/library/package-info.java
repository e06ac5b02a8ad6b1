/** What the jars and folders of the class path bring in {@code META-INF/scenewire}. */
@NullMarked
package dev.scenewire.generator.internal.library;

import org.jspecify.annotations.NullMarked;
