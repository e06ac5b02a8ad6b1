/** The window: it writes the inputs of the local fighter, and only reads the rest of the rules. */
@NullMarked
package com.example.skirmish.view;

import org.jspecify.annotations.NullMarked;
