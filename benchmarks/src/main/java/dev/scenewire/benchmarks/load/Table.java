package dev.scenewire.benchmarks.load;

import java.io.PrintWriter;
import java.util.Locale;

/** A Markdown table, printed a row at a time. */
final class Table {
    private final PrintWriter out;

    Table(PrintWriter out, String title, String... columns) {
        this.out = out;
        out.println();
        out.println(title);
        out.println();
        row(columns);
        out.println("|---".repeat(columns.length) + "|");
    }

    static String verdict(boolean met) {
        return met ? "yes" : "**no**";
    }

    static String decimal(double value, int places) {
        return String.format(Locale.ROOT, "%,." + places + "f", value);
    }

    static String whole(double value) {
        return decimal(value, 0);
    }

    static String count(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    static String millis(double value) {
        return decimal(value, 2) + " ms";
    }

    static String megabytes(long bytes) {
        return decimal((double) bytes / 1e6, 1) + " MB";
    }

    void row(String... cells) {
        out.println(("| " + String.join(" | ", cells) + " |").replace("  ", " "));
        out.flush();
    }
}
