/** Edits YAML and JSON as text, so that all that an edit need not touch stays as it was typed. */
@NullMarked
package dev.scenewire.configure.internal.text;

import org.jspecify.annotations.NullMarked;
