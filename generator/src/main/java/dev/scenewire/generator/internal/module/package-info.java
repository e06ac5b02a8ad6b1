/**
 * The built-in modules, a package each. Of the generator they use only what an outside module's author has, and they
 * never use each other. They share the byte forms of their baked resources.
 */
@NullMarked
package dev.scenewire.generator.internal.module;

import org.jspecify.annotations.NullMarked;
