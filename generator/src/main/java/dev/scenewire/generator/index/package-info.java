/** What the build knows of a project's classes, from sources and class files. No class is loaded. */
@NullMarked
package dev.scenewire.generator.index;

import org.jspecify.annotations.NullMarked;
