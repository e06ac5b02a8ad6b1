package dev.scenewire.benchmarks.report;

import dev.scenewire.benchmarks.measure.Work;

/** One work at its usual size and at ten times that, beside its first peer. */
record Growth(Work work, Ratio usual, Ratio tenfold) {
    static Growth of(Outcome usual, Outcome tenfold) {
        return new Growth(usual.work(), usual.ratios().get(0), tenfold.ratios().get(0));
    }

    double ofScenewire() {
        return tenfold.scenewire() / usual.scenewire();
    }

    double ofPeer() {
        return tenfold.peer() / usual.peer();
    }
}
