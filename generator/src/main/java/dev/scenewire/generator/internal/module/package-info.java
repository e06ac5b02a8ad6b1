/** The built-in modules, a package each. They use only what an outside module's author has, and never each other. */
@NullMarked
package dev.scenewire.generator.internal.module;

import org.jspecify.annotations.NullMarked;
