package dev.scenewire.benchmarks.report;

import dev.scenewire.benchmarks.measure.Claim;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Outcomes as Markdown, as docs/performance.md has them. */
final class Tables {
    static final String HEAD = """
            | Work | Beside | Scenewire | Peer | Ratio (range) | Target | Met |
            |---|---|---|---|---|---|---|""";
    static final String GROWTH_HEAD = """
            | Work | Scenewire at ten times the size | It grew by | Beside | That grew by |
            |---|---|---|---|---|""";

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
        if (outcome.work().allocatesNothing()) {
            long bytes = outcome.allocated();
            rows.add(row("", "Allocated", bytes + " B", "", "", "0 B", verdict(bytes == 0)));
        }
        return rows;
    }

    static String growthRow(Outcome usual, Outcome tenfold) {
        Ratio small = usual.ratios().get(0);
        Ratio large = tenfold.ratios().get(0);
        return row(
                usual.work().name(),
                amount(large, large.scenewire()),
                digits(large.scenewire() / small.scenewire()),
                large.beside(),
                digits(large.peer() / small.peer()));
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

    private static String ratio(double value) {
        return String.format(Locale.ROOT, value < 0.1 ? "%.3f" : "%.2f", value);
    }

    private static String target(double limit) {
        return limit == 1
                ? "below 1"
                : BigDecimal.valueOf(limit).stripTrailingZeros().toPlainString();
    }

    private static String verdict(boolean met) {
        return met ? "yes" : "**no**";
    }
}
