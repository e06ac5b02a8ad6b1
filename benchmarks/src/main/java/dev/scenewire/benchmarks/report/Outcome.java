package dev.scenewire.benchmarks.report;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Contender;
import dev.scenewire.benchmarks.measure.Reading;
import dev.scenewire.benchmarks.measure.Work;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The readings of a work's contenders, which all computed the same. */
record Outcome(Work work, Map<Contender, List<Reading>> readings) {
    /** The contenders take turns, so that a machine whose speed drifts slows them all. */
    static Outcome of(Work work, int rounds) throws Exception {
        Outcome outcome = new Outcome(work, new HashMap<>());
        for (int round = 0; round < rounds; round++) {
            for (Contender contender : work.contenders()) {
                outcome.add(contender, contender.round().call());
            }
        }
        return outcome;
    }

    /** Of the claims about bytes, only the one against the smallest peer, which decides the others. */
    List<Ratio> ratios() {
        List<Ratio> ratios = new ArrayList<>();
        List<Ratio> sizes = new ArrayList<>();
        for (Claim claim : work.claims()) {
            Ratio ratio = Ratio.of(claim, figures(work.scenewire(), claim), figures(claim.peer(), claim));
            (claim.figure() == Claim.Figure.TIME ? ratios : sizes).add(ratio);
        }
        sizes.stream().max(Ratio.BY_VALUE).ifPresent(ratios::add);
        return ratios;
    }

    /** The bytes of an operation in the contender's worst round. It rounds up, so that only none at all is 0. */
    long allocated(Contender contender) {
        return (long) Math.ceil(readingsOf(contender).stream()
                .mapToDouble(Reading::allocated)
                .max()
                .orElseThrow());
    }

    /** Scenewire's bytes for an object in its worst round. */
    double liveHeap() {
        return readingsOf(work.scenewire()).stream()
                .mapToDouble(Reading::bytes)
                .max()
                .orElseThrow();
    }

    private void add(Contender contender, Reading reading) {
        readings.computeIfAbsent(contender, unused -> new ArrayList<>()).add(reading);
        String expected = readingsOf(work.scenewire()).get(0).result();
        if (!reading.result().equals(expected)) {
            throw new IllegalStateException(work.name() + ": " + contender.name() + " computed " + reading.result()
                    + ", and Scenewire " + expected);
        }
    }

    private List<Double> figures(Contender contender, Claim claim) {
        return readingsOf(contender).stream()
                .map(reading -> claim.figure() == Claim.Figure.TIME ? reading.nanos() : List.of(reading.bytes()))
                .flatMap(List::stream)
                .toList();
    }

    private List<Reading> readingsOf(Contender contender) {
        return Objects.requireNonNull(readings.get(contender));
    }
}
