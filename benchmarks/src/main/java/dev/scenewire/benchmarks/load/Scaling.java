package dev.scenewire.benchmarks.load;

import static dev.scenewire.benchmarks.load.Table.decimal;
import static dev.scenewire.benchmarks.load.Table.millis;
import static dev.scenewire.benchmarks.load.Table.verdict;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Sets games of different sizes beside each other, in JVMs that are already warm. */
final class Scaling {
    /** A tick of the larger game costs at most {@code limit} times one of the smaller. */
    record Claim(String name, double limit, List<Round> rounds) {
        Claim(String name, double limit) {
            this(name, limit, new ArrayList<>());
        }
    }

    record Round(Trial larger, Trial smaller) {
        double ratio(ToDoubleFunction<Measurement> figure) {
            return figure.applyAsDouble(larger.measurement()) / figure.applyAsDouble(smaller.measurement());
        }
    }

    private Scaling() {}

    static List<Claim> run(Rig<?, ?> rig, Shape shape, int rounds, double seconds) throws InterruptedException {
        Claim objects = new Claim("Ten times the objects and area, the new ones still", 1.2);
        Claim movers = new Claim("Twice the movers", 2.2);
        Claim clients = new Claim("Twice the clients", 2.2);
        double warmUp = seconds / 2;
        for (int round = 0; round < rounds; round++) {
            Trial wide = Trial.run(rig, shape.withTenTimesTheObjects(), warmUp, seconds);
            Trial usual = Trial.run(rig, shape, warmUp, seconds);
            objects.rounds.add(new Round(wide, usual));
            movers.rounds.add(new Round(Trial.run(rig, shape.withTwiceTheMovers(), warmUp, seconds), usual));
            clients.rounds.add(new Round(usual, Trial.run(rig, shape.withHalfTheClients(), warmUp, seconds)));
        }
        return List.of(objects, movers, clients);
    }

    /** Shows each claim's round with the median ratio. */
    static void print(PrintWriter out, List<Claim> claims) {
        Table table = new Table(
                out,
                "CPU a tick, of the host's tick and I/O threads",
                "Work",
                "Larger",
                "Smaller",
                "Ratio (range)",
                "Target",
                "Tick thread",
                "Bytes",
                "Other work",
                "Load average",
                "Met");
        for (Claim claim : claims) {
            List<Round> sorted = claim.rounds.stream()
                    .sorted(Comparator.comparingDouble(round -> round.ratio(Scaling::cpu)))
                    .toList();
            Round median = sorted.get(sorted.size() / 2);
            table.row(
                    claim.name,
                    millis(cpu(median.larger.measurement())),
                    millis(cpu(median.smaller.measurement())),
                    ratio(median) + " (" + ratio(sorted.get(0)) + " to " + ratio(sorted.get(sorted.size() - 1)) + ")",
                    decimal(claim.limit, 1),
                    decimal(median.ratio(host -> host.perTick(host.totals().tickCpu())), 2),
                    decimal(
                            median.ratio(
                                    host -> host.perTick((double) host.totals().bytesSent())),
                            2),
                    median.larger.otherWork() + ", " + median.smaller.otherWork(),
                    decimal(median.larger.measurement().loadAverage(), 1),
                    median.larger.clientsKeptPace() && median.smaller.clientsKeptPace()
                            ? verdict(median.ratio(Scaling::cpu) <= claim.limit)
                            : "void, as the clients fell behind");
        }
    }

    private static String ratio(Round round) {
        return decimal(round.ratio(Scaling::cpu), 2);
    }

    private static double cpu(Measurement host) {
        return host.perTick(host.totals().tickCpu() + host.totals().ioCpu());
    }
}
