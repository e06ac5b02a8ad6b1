/** The same town, written by hand on KryoNet. Each side's game loop does its I/O, which costs the least CPU time. */
@NullMarked
package dev.scenewire.benchmarks.town.kryonet;

import org.jspecify.annotations.NullMarked;
