/** The rules, which use nothing of libGDX and draw nothing. Start with {@link com.example.skirmish.rules.Fighter}. */
@NullMarked
package com.example.skirmish.rules;

import org.jspecify.annotations.NullMarked;
