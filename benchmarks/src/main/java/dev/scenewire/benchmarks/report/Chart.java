package dev.scenewire.benchmarks.report;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Paint;
import java.io.IOException;
import java.nio.file.Path;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FileUtils;
import org.jfree.chart.ChartUtils;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.labels.ItemLabelAnchor;
import org.jfree.chart.labels.ItemLabelPosition;
import org.jfree.chart.labels.StandardCategoryItemLabelGenerator;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.category.DefaultCategoryDataset;

/** A bar for each ratio that has a target, from 1 on a logarithmic scale. */
final class Chart {
    static final Color MET = new Color(0x2166ac);
    static final Color MISSED = new Color(0xe08214);
    private static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
    private static final int WIDTH = 1100;
    private static final int ROW_HEIGHT = 20;
    private static final int MARGINS = 110;

    private Chart() {}

    static void draw(List<Outcome> outcomes, Path file) throws IOException {
        DefaultCategoryDataset data = new DefaultCategoryDataset();
        List<Ratio> shown = new ArrayList<>();
        for (Outcome outcome : outcomes) {
            for (Ratio ratio : outcome.ratios().stream().filter(Ratio::isJudged).toList()) {
                shown.add(ratio);
                data.addValue(ratio.value(), "Ratio", outcome.work().name() + ": " + ratio.beside());
            }
        }
        CategoryAxis names = new CategoryAxis();
        names.setTickLabelFont(TEXT);
        names.setMaximumCategoryLabelWidthRatio(1);
        names.setLowerMargin(0.005);
        names.setUpperMargin(0.005);
        CategoryPlot plot = new CategoryPlot(data, names, scale(shown), bars(shown));
        plot.setOrientation(PlotOrientation.HORIZONTAL);
        plot.setRangeAxisLocation(AxisLocation.TOP_OR_LEFT);
        plot.addRangeMarker(new ValueMarker(1, Color.BLACK, new BasicStroke(1)));
        JFreeChart chart = new JFreeChart("Scenewire's cost, with each peer's as 1", TEXT.deriveFont(18f), plot, false);
        chart.addSubtitle(new TextTitle("Left is better. Blue meets its target, and orange misses it.", TEXT));
        chart.setBackgroundPaint(Color.WHITE);
        FileUtils.createParentDirectories(file.toFile());
        ChartUtils.saveChartAsPNG(file.toFile(), chart, WIDTH, MARGINS + ROW_HEIGHT * shown.size());
    }

    private static LogAxis scale(List<Ratio> shown) {
        var values = shown.stream().mapToDouble(Ratio::value).summaryStatistics();
        LogAxis scale = new LogAxis();
        scale.setRange(Math.min(0.3, values.getMin()) / 3, Math.max(3, values.getMax()) * 3);
        scale.setTickUnit(new NumberTickUnit(1));
        scale.setNumberFormatOverride(format("0.###"));
        scale.setTickLabelFont(TEXT);
        return scale;
    }

    private static BarRenderer bars(List<Ratio> shown) {
        BarRenderer bars = new BarRenderer() {
            @Override
            public Paint getItemPaint(int series, int item) {
                return shown.get(item).isMet() ? MET : MISSED;
            }
        };
        bars.setBase(1);
        bars.setBarPainter(new StandardBarPainter());
        bars.setShadowVisible(false);
        bars.setDefaultItemLabelGenerator(new StandardCategoryItemLabelGenerator("{2}", format("0.00")));
        bars.setDefaultItemLabelsVisible(true);
        bars.setDefaultItemLabelFont(TEXT);
        bars.setDefaultPositiveItemLabelPosition(
                new ItemLabelPosition(ItemLabelAnchor.OUTSIDE3, TextAnchor.CENTER_LEFT));
        bars.setDefaultNegativeItemLabelPosition(
                new ItemLabelPosition(ItemLabelAnchor.OUTSIDE9, TextAnchor.CENTER_RIGHT));
        return bars;
    }

    private static DecimalFormat format(String pattern) {
        return new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.ROOT));
    }
}
