/** The window: it writes inputs and makes calls, and only reads the rest of the rules. Start with {@link com.example.skirmish.view.SkirmishGame}. */
@NullMarked
package com.example.skirmish.view;

import org.jspecify.annotations.NullMarked;
