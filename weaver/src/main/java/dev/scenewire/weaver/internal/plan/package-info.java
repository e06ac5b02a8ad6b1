/** Decides what each wrapper annotation does to its member, and finds every misuse. It writes no bytecode. */
@NullMarked
package dev.scenewire.weaver.internal.plan;

import org.jspecify.annotations.NullMarked;
