/** How a module describes its tab in the Configure window. */
@NullMarked
package dev.scenewire.generator.form;

import org.jspecify.annotations.NullMarked;
