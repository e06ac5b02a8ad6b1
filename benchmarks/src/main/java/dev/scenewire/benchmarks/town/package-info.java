/** The small game that the load driver plays: crates that stand, critters that roam, and an avatar for each player. */
@NullMarked
package dev.scenewire.benchmarks.town;

import org.jspecify.annotations.NullMarked;
