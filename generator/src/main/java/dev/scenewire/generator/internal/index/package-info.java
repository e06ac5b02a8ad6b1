/** Builds the type index from javac's syntax trees and from class files. */
@NullMarked
package dev.scenewire.generator.internal.index;

import org.jspecify.annotations.NullMarked;
