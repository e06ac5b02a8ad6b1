package dev.scenewire.benchmarks.report;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Jmh;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Scenewire's median figure beside a peer's, and the least and the most that any pair of their stretches gave. */
record Ratio(Claim claim, double scenewire, double peer, double least, double most) {
    static final Comparator<Ratio> BY_VALUE = Comparator.comparingDouble(Ratio::value);

    static Ratio of(Claim claim, List<Double> scenewire, List<Double> peer) {
        List<Double> pairs = IntStream.range(0, Math.min(scenewire.size(), peer.size()))
                .mapToObj(i -> scenewire.get(i) / peer.get(i))
                .toList();
        return new Ratio(
                claim, Jmh.median(scenewire), Jmh.median(peer), Collections.min(pairs), Collections.max(pairs));
    }

    double value() {
        return scenewire / peer;
    }

    boolean isJudged() {
        return Double.isFinite(claim.limit());
    }

    boolean isMet() {
        return claim.limit() == 1 ? value() < 1 : value() <= claim.limit();
    }

    String beside() {
        return claim.peer().name() + (claim.figure() == Claim.Figure.BYTES ? ", in bytes" : "");
    }
}
