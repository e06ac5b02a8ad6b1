/**
 * Which client sees which object, by rules and by distance. What holds for an object holds for all below it, and a
 * player always sees what they own. It only decides, and sends nothing. Start at {@code Interests}, and then {@code Grid}.
 */
@NullMarked
package dev.scenewire.internal.interest;

import org.jspecify.annotations.NullMarked;
