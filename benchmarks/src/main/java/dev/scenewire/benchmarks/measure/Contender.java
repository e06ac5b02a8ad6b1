package dev.scenewire.benchmarks.measure;

import java.util.concurrent.Callable;

/**
 * One way to do a piece of work.
 *
 * @param round measures it once, and leaves no process, thread or file behind
 */
public record Contender(String name, Callable<Reading> round) {}
