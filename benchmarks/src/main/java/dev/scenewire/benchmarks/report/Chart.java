package dev.scenewire.benchmarks.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.text.StringEscapeUtils;

/** A bar for each ratio that has a target, on a logarithmic scale. It is SVG, so drawing it needs no fonts. */
final class Chart {
    private static final int WIDTH = 900;
    private static final int ROW = 18;
    private static final int TOP = 72;
    private static final int PEERS_FROM = 290;
    private static final int X_OF_ONE = 700;
    private static final int DECADE = 110;
    private static final double LEAST = 0.01;
    private static final double MOST = 20;

    private final StringBuilder shapes = new StringBuilder();
    private int y = TOP;

    private Chart() {}

    static void draw(List<Outcome> outcomes, Path file) throws IOException {
        Chart chart = new Chart();
        outcomes.forEach(chart::addBars);
        chart.addScale();
        chart.text(10, 20, "start", "Scenewire's cost, with each peer's as 1. Left is better.");
        chart.text(10, 38, "start", "A black mark is the target. Blue meets it, and orange misses it.");
        String svg = """
                <svg xmlns="http://www.w3.org/2000/svg" width="%s" height="%s" font-family="sans-serif" font-size="12">
                <style>.met{fill:#4f93ce} .missed{fill:#f09a37} .rule{fill:#888;opacity:.35}</style>
                <rect width="100%%" height="100%%" fill="white"/>
                %s</svg>
                """.formatted(WIDTH, chart.y + ROW / 2, chart.shapes);
        FileUtils.writeStringToFile(file.toFile(), svg, UTF_8);
    }

    private void addBars(Outcome outcome) {
        List<Ratio> judged = outcome.ratios().stream().filter(Ratio::isJudged).toList();
        if (!judged.isEmpty()) {
            box("rule", 0, y, WIDTH, 1);
            text(10, y + 13, "start", outcome.work().name());
        }
        for (Ratio ratio : judged) {
            int end = xOf(ratio.value());
            int target = xOf(ratio.claim().limit());
            text(PEERS_FROM, y + 13, "start", ratio.beside());
            box(
                    ratio.isMet() ? "met" : "missed",
                    Math.min(end, X_OF_ONE),
                    y + 4,
                    Math.abs(end - X_OF_ONE) + 1,
                    ROW - 7);
            box("target", target, y + 2, 2, ROW - 3);
            text(WIDTH - 10, y + 13, "end", Tables.ratio(ratio.value()));
            y += ROW;
        }
    }

    private void addScale() {
        for (String mark : List.of("0.01", "0.1", "1", "10")) {
            int x = xOf(Double.parseDouble(mark));
            text(x, TOP - 6, "middle", mark);
            box("rule", x, TOP, 1, y - TOP);
        }
    }

    private static int xOf(double ratio) {
        return X_OF_ONE + (int) Math.round(DECADE * Math.log10(Math.max(LEAST, Math.min(MOST, ratio))));
    }

    private void box(String kind, int left, int top, int width, int height) {
        shapes.append(
                "<rect class='%s' x='%s' y='%s' width='%s' height='%s'/>\n".formatted(kind, left, top, width, height));
    }

    private void text(int x, int baseline, String anchor, String words) {
        shapes.append("<text x='%s' y='%s' text-anchor='%s'>%s</text>\n"
                .formatted(x, baseline, anchor, StringEscapeUtils.escapeXml10(words)));
    }
}
