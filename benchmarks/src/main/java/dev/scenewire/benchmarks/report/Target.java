package dev.scenewire.benchmarks.report;

import java.util.ArrayList;
import java.util.List;

/** An entry of the JSON list. For allocation, {@code ratio} is the bytes of one operation. */
record Target(String name, double ratio, double target, boolean met) {
    static List<Target> of(Outcome outcome) {
        String work = outcome.work().name();
        List<Target> targets = new ArrayList<>();
        for (Ratio ratio : outcome.ratios()) {
            if (ratio.isJudged()) {
                targets.add(new Target(
                        work + ": " + ratio.beside(),
                        ratio.value(),
                        ratio.claim().limit(),
                        ratio.isMet()));
            }
        }
        if (outcome.work().allocatesNothing()) {
            long bytes = outcome.allocated();
            targets.add(new Target(work + ": bytes allocated", (double) bytes, 0, bytes == 0));
        }
        return targets;
    }
}
