/** Skirmish as a dedicated server. */
@NullMarked
package com.example.skirmish.server;

import org.jspecify.annotations.NullMarked;
