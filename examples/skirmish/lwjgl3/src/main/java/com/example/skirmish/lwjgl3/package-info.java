/** Skirmish on a desktop. */
@NullMarked
package com.example.skirmish.lwjgl3;

import org.jspecify.annotations.NullMarked;
