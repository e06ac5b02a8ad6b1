package dev.scenewire.benchmarks.report;

import dev.scenewire.benchmarks.measure.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * An entry of the JSON list. For allocation and live heap, {@code ratio} is the bytes of one operation or object.
 */
record Target(String name, double ratio, double target, boolean met) {
    static List<Target> of(Outcome outcome) {
        List<Target> targets = new ArrayList<>();
        for (Ratio ratio : outcome.ratios()) {
            if (ratio.isJudged()) {
                targets.add(new Target(
                        outcome.work().name() + ": " + ratio.beside(),
                        ratio.value(),
                        ratio.claim().limit(),
                        ratio.isMet()));
            }
        }
        forAllocation(outcome).ifPresent(targets::add);
        forLiveHeap(outcome).ifPresent(targets::add);
        return targets;
    }

    static Optional<Target> forAllocation(Outcome outcome) {
        Work work = outcome.work();
        return forLimit(work, Work.Limit.ALLOCATED, "bytes allocated", (double) outcome.allocated(work.scenewire()));
    }

    static Optional<Target> forLiveHeap(Outcome outcome) {
        return forLimit(outcome.work(), Work.Limit.LIVE_HEAP, "live bytes", outcome.liveHeap());
    }

    static Optional<Target> forGrowth(Growth growth) {
        return forLimit(growth.work(), Work.Limit.GROWTH, "growth at ten times", growth.ofScenewire());
    }

    private static Optional<Target> forLimit(Work work, Work.Limit limit, String name, double figure) {
        return Optional.ofNullable(work.limits().get(limit))
                .filter(Double::isFinite)
                .map(most -> new Target(work.name() + ": " + name, figure, most, figure <= most));
    }
}
