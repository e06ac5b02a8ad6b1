package dev.scenewire.benchmarks.load;

import static dev.scenewire.benchmarks.load.Table.verdict;

import java.io.PrintWriter;
import java.util.function.LongFunction;

/** Judges a soak: sets what a process holds late in it beside what it held early. */
final class Growth {
    private static final double HEAP_FACTOR = 1.05;

    /** A pool grows in whole chunks, and sockets and threads linger a little after their client. */
    private static final double OTHER_FACTOR = 1.25;

    /** A TCP host's pool is so small that one more chunk passes that. */
    private static final long SMALL_POOL = 1_000_000;

    private final Table table;
    private boolean withinLimits = true;

    Growth(PrintWriter out) {
        table = new Table(out, "Late beside early", "Figure", "Early", "Late", "Limit", "Met");
    }

    void compare(String side, Footprint first, Footprint last, int bufferLeaks) {
        row(side + ", live heap", first.heap(), last.heap(), limit(first.heap(), HEAP_FACTOR), Table::megabytes);
        row(
                side + ", Netty's pool",
                first.pooled(),
                last.pooled(),
                Math.max(SMALL_POOL, limit(first.pooled(), OTHER_FACTOR)),
                Table::megabytes);
        row(
                side + ", files and sockets",
                first.descriptors(),
                last.descriptors(),
                limit(first.descriptors(), OTHER_FACTOR),
                Table::count);
        row(side + ", threads", first.threads(), last.threads(), limit(first.threads(), OTHER_FACTOR), Table::count);
        withinLimits &= bufferLeaks == 0;
        table.row(side + ", places that leak buffers", "", Table.whole(bufferLeaks), "0", verdict(bufferLeaks == 0));
    }

    boolean isWithinLimits() {
        return withinLimits;
    }

    private static long limit(long first, double factor) {
        return Math.round((double) first * factor);
    }

    private void row(String name, long first, long last, long limit, LongFunction<String> text) {
        withinLimits &= last <= limit;
        table.row(name, text.apply(first), text.apply(last), text.apply(limit), verdict(last <= limit));
    }
}
