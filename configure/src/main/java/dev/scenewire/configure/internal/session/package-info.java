/** The pending edits, the files behind them and what the generator makes of both. */
@NullMarked
package dev.scenewire.configure.internal.session;

import org.jspecify.annotations.NullMarked;
