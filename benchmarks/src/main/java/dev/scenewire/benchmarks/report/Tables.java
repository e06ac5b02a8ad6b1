package dev.scenewire.benchmarks.report;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Contender;
import dev.scenewire.benchmarks.measure.Work;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Outcomes as Markdown, as docs/performance.md has them. */
final class Tables {
    static final String HEAD = """
            | Work | Beside | Scenewire | Peer | Ratio (range) | Target | Met |
            |---|---|---|---|---|---|---|""";
    static final String GROWTH_HEAD = """
            | Work | Scenewire at ten times the size | It grew by | Beside | That grew by | Target | Met |
            |---|---|---|---|---|---|---|""";

    private Tables() {}

    static List<String> rows(Outcome outcome) {
        List<String> rows = new ArrayList<>();
        for (Ratio ratio : outcome.ratios()) {
            rows.add(row(
                    rows.isEmpty() ? outcome.work().name() : "",
                    ratio.beside(),
                    amount(ratio, ratio.scenewire()),
                    amount(ratio, ratio.peer()),
                    ratio(ratio.value())
                            + (ratio.least() == ratio.most()
                                    ? ""
                                    : " (" + ratio(ratio.least()) + " to " + ratio(ratio.most()) + ")"),
                    ratio.isJudged() ? target(ratio.claim().limit()) : "",
                    ratio.isJudged() ? verdict(ratio.isMet()) : ""));
        }
        Work work = outcome.work();
        if (work.limits().containsKey(Work.Limit.ALLOCATED)) {
            Contender peer = work.claims().get(0).peer();
            rows.add(row(
                    "",
                    peer.name() + ", allocated",
                    outcome.allocated(work.scenewire()) + " B",
                    outcome.allocated(peer) + " B",
                    "",
                    targetAndVerdict(Target.forAllocation(outcome), " B")));
        }
        Optional<Target> heap = Target.forLiveHeap(outcome);
        if (heap.isPresent()) {
            rows.add(row("", "Live heap", digits(outcome.liveHeap()) + " B", "", "", targetAndVerdict(heap, " B")));
        }
        return rows;
    }

    static String growthRow(Growth growth) {
        Ratio large = growth.tenfold();
        return row(
                growth.work().name(),
                amount(large, large.scenewire()),
                digits(growth.ofScenewire()),
                large.beside(),
                digits(growth.ofPeer()),
                targetAndVerdict(Target.forGrowth(growth), ""));
    }

    /** Two cells, which are empty where there is no target. */
    private static String targetAndVerdict(Optional<Target> target, String unit) {
        return target.map(each -> plain(each.target()) + unit + " | " + verdict(each.met()))
                .orElse(" | ");
    }

    private static String row(String... cells) {
        return ("| " + String.join(" | ", cells) + " |").replace("  ", " ");
    }

    private static String amount(Ratio ratio, double value) {
        List<String> units = ratio.claim().figure() == Claim.Figure.TIME
                ? List.of("ns", "us", "ms", "s")
                : List.of("B", "KB", "MB", "GB");
        int unit = (int) Math.max(0, Math.min(units.size() - 1, Math.log10(value) / 3));
        return digits(value / Math.pow(1000, unit)) + " " + units.get(unit);
    }

    private static String digits(double value) {
        return String.format(Locale.ROOT, value < 10 ? "%.2f" : value < 100 ? "%.1f" : "%.0f", value);
    }

    static String ratio(double value) {
        return String.format(Locale.ROOT, value < 0.1 ? "%.3f" : "%.2f", value);
    }

    private static String target(double limit) {
        return limit == 1 ? "below 1" : plain(limit);
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    private static String verdict(boolean met) {
        return met ? "yes" : "**no**";
    }
}
