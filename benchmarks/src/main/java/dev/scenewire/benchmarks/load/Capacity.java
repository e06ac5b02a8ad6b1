package dev.scenewire.benchmarks.load;

import static dev.scenewire.benchmarks.load.Table.count;
import static dev.scenewire.benchmarks.load.Table.decimal;
import static dev.scenewire.benchmarks.load.Table.megabytes;
import static dev.scenewire.benchmarks.load.Table.millis;
import static dev.scenewire.benchmarks.load.Table.verdict;
import static dev.scenewire.benchmarks.load.Table.whole;

import java.io.PrintWriter;

/** Reports whether one host holds a game within its tick's budget. */
final class Capacity {
    private static final double BUDGET_MILLIS = Peer.TICK_NANOS / 1e6;

    private Capacity() {}

    static void print(PrintWriter out, String scheme, Trial trial) {
        Shape shape = trial.shape();
        Measurement host = trial.measurement();
        Measurement.Totals totals = host.totals();
        String title = whole(shape.clients()) + " clients over " + scheme + ", " + whole(shape.objects()) + " objects, "
                + whole(shape.movers()) + " of them moving, for " + count(host.ticks()) + " ticks";
        Table table = new Table(out, title, "Figure", "Measured", "Target", "Met");
        table.row("Tick, median", millis(host.p50()), "", "");
        table.row(
                "Tick, 99th percentile",
                millis(host.p99()),
                decimal(BUDGET_MILLIS, 1) + " ms",
                verdict(host.p99() <= BUDGET_MILLIS));
        table.row("Tick, longest", millis(host.max()), "", "");
        table.row("Ticks that ended after the next was due", count(host.late()), "", "");
        table.row("CPU a tick, the host's process", cpu(host, totals.processCpu()), "", "");
        table.row("CPU a tick, its tick thread", cpu(host, totals.tickCpu()), "", "");
        table.row("CPU a tick, its I/O thread", cpu(host, totals.ioCpu()), "", "");
        table.row("Live heap, of " + Rig.HOST_HEAP_MB + " MB", megabytes(trial.heap()), "", "");
        table.row("Bytes a second to each client", whole(trial.perClientAndSecond(totals.bytesSent())), "", "");
        table.row("Bytes a second from each client", whole(trial.perClientAndSecond(totals.bytesReceived())), "", "");
        table.row(
                "Moves a second from each client",
                decimal(trial.moves(), 1),
                "at least " + whole(Trial.FEWEST_MOVES),
                verdict(trial.clientsKeptPace()));
        table.row("Objects in a client's view", whole(trial.inView()), "", "");
        table.row("CPU a tick, the clients' process", cpu(host, trial.crowdCpu()), "", "");
        table.row("Other work on the machine", trial.otherWork() + " of a core", "", "");
        table.row("The machine's load average", decimal(host.loadAverage(), 1), "", "");
    }

    private static String cpu(Measurement host, double total) {
        return millis(host.perTick(total)) + ", "
                + whole(100 * total / host.totals().wall()) + "% of a core";
    }
}
