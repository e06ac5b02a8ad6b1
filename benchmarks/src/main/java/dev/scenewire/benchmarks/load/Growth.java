package dev.scenewire.benchmarks.load;

import static dev.scenewire.benchmarks.load.Table.verdict;

import java.io.PrintWriter;
import java.util.function.LongFunction;

/** Judges a soak: sets what a process holds late in it beside what it held early. */
final class Growth {
    private static final double HEAP_FACTOR = 1.05;

    /** Buffers, sockets and threads linger a little after their client. */
    private static final double OTHER_FACTOR = 1.25;

    /** The least that Netty's pool can grow by. For a TCP host's small pool, that is more than a quarter. */
    private static final long POOL_CHUNK = 128 * 1024;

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
                Math.max(first.pooled() + POOL_CHUNK, limit(first.pooled(), OTHER_FACTOR)),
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
