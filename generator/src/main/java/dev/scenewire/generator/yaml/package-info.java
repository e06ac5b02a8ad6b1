/** A project file as nodes that know their place. Scalars stay text until a Java type says how to read them. */
@NullMarked
package dev.scenewire.generator.yaml;

import org.jspecify.annotations.NullMarked;
