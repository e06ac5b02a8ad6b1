package dev.scenewire.benchmarks.measure;

import java.util.List;

/**
 * One round of one contender.
 *
 * @param result what it computed, which has to equal what Scenewire did
 * @param nanos the time of one operation, in each of a few stretches of the round
 * @param bytes how many an operation sends or keeps, where that is judged
 * @param allocated the bytes that an operation allocates, where that is judged
 */
public record Reading(String result, List<Double> nanos, double bytes, double allocated) {
    public Reading(String result, List<Double> nanos) {
        this(result, nanos, Double.NaN, Double.NaN);
    }
}
