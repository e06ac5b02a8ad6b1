package dev.scenewire.benchmarks.measure;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * One way to do a piece of work.
 *
 * @param round measures it once, and leaves no process, thread or file behind
 * @param job what the round repeats, if that is a {@link Job} and so can be profiled
 */
public record Contender(
        String name, Callable<Reading> round, @Nullable JobSpec job) {
    public Contender(String name, Callable<Reading> round) {
        this(name, round, null);
    }
}
