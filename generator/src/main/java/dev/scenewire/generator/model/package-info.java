/**
 * The scene model, which is all that modules share. Files are first read into blueprints, which share their repeated
 * parts and so can be measured; trees are blueprints written out, an entry for each object.
 */
@NullMarked
package dev.scenewire.generator.model;

import org.jspecify.annotations.NullMarked;
