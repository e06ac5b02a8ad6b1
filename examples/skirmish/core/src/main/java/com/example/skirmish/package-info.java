/** Skirmish: a top-down shooter with prediction and lag compensation. */
@NullMarked
package com.example.skirmish;

import org.jspecify.annotations.NullMarked;
