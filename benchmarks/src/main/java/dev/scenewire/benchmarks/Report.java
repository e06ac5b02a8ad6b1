package dev.scenewire.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/** Runs each target beside its peer, and prints a Markdown table. */
public final class Report {
    private static final int ROUNDS = 5;
    private static final String BYTES = "Sync, bytes a tick, beside Kryo";
    private static final String HEAP = "Watch, heap after 500 rebuilds, beside after 50";
    private static final String IDLE = "Watch, files written with nothing changed";

    /** The two sides run back to back, so that a machine whose speed drifts slows both. */
    record Round(Jmh.Time subject, Jmh.Time peer) {
        double ratio() {
            return subject.value() / peer.value();
        }
    }

    private Report() {}

    public static void main(String[] arguments) throws RunnerException, IOException, InterruptedException {
        List<String> filters = new ArrayList<>(List.of(arguments));
        int rounds = filters.remove("--quick") ? 1 : ROUNDS;
        System.out.println("| Work | Scenewire | Peer | Ratio (range) | Target | Allocated | Met |");
        System.out.println("|---|---|---|---|---|---|---|");
        for (Target target : Target.all()) {
            if (filters.stream().allMatch(target.name()::contains)) {
                System.out.println(row(target, time(target, rounds), memory(target)));
            }
        }
        if (filters.stream().allMatch(BYTES::contains)) {
            System.out.println(bytesRow());
        }
        if (filters.stream().allMatch((HEAP + IDLE)::contains)) {
            printWatchRows();
        }
    }

    private static void printWatchRows() throws IOException, InterruptedException {
        WatchBenchmark watch = new WatchBenchmark();
        watch.start();
        double early = watch.heapAfter(50) / 1e6;
        double late = watch.heapAfter(450) / 1e6;
        long written = watch.filesWrittenByAnIdlePass();
        watch.stop();
        System.out.printf(
                Locale.ROOT,
                "| %s | %.1f MB | %.1f MB | %.2f | 1.1 | | %s |%n",
                HEAP,
                late,
                early,
                late / early,
                verdict(late / early <= 1.1));
        System.out.printf(Locale.ROOT, "| %s | %d | | | 0 | | %s |%n", IDLE, written, verdict(written == 0));
    }

    private static String verdict(boolean met) {
        return met ? "yes" : "**no**";
    }

    /** Bytes are the same in every run, so they need no rounds. */
    private static String bytesRow() {
        double[] bytes = SyncBenchmark.bytesPerTick();
        double ratio = bytes[0] / bytes[1];
        return String.format(
                Locale.ROOT,
                "| %s | %.0f B | %.0f B | %.2f | below 1 | | %s |",
                BYTES,
                bytes[0],
                bytes[1],
                ratio,
                verdict(ratio < 1));
    }

    private static List<Round> time(Target target, int count) throws RunnerException {
        List<Round> rounds = new ArrayList<>();
        while (rounds.size() < count) {
            rounds.add(new Round(Jmh.time(Jmh.optionsFor(target.subject())), Jmh.time(Jmh.optionsFor(target.peer()))));
        }
        return rounds;
    }

    /** In bytes where the subject is to allocate nothing, and otherwise as a ratio to the peer. */
    private static double memory(Target target) throws RunnerException {
        return switch (target.memory()) {
            case NONE -> allocatedBy(target.subject());
            case SAME_RATIO -> allocatedBy(target.subject()) / allocatedBy(target.peer());
            case ANY -> 0;
        };
    }

    private static double allocatedBy(Target.Run run) throws RunnerException {
        return Jmh.allocatedBytes(Jmh.optionsFor(run));
    }

    /** Shows the round with the median ratio. */
    static String row(Target target, List<Round> rounds, double memory) {
        List<Round> sorted =
                rounds.stream().sorted(Comparator.comparingDouble(Round::ratio)).toList();
        Round median = sorted.get(sorted.size() / 2);
        boolean none = target.memory() == Target.Memory.NONE;
        boolean judged = Double.isFinite(target.limit());
        boolean met = median.ratio() <= target.limit() && (none ? memory < 1 : memory <= target.limit());
        return String.format(
                Locale.ROOT,
                "| %s | %s | %s | %.2f (%.2f to %.2f) | %s | %s | %s |",
                target.name(),
                text(median.subject),
                text(median.peer),
                median.ratio(),
                sorted.get(0).ratio(),
                sorted.get(sorted.size() - 1).ratio(),
                judged ? target.limit() : "",
                switch (target.memory()) {
                    case NONE -> (long) memory + " B";
                    case SAME_RATIO -> String.format(Locale.ROOT, "%.1f times", memory);
                    case ANY -> "";
                },
                judged ? verdict(met) : "");
    }

    private static String text(Jmh.Time time) {
        return String.format(Locale.ROOT, time.value() < 100 ? "%.1f %s" : "%,.0f %s", time.value(), time.unit());
    }
}
