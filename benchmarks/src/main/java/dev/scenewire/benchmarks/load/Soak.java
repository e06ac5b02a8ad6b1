package dev.scenewire.benchmarks.load;

import static dev.scenewire.benchmarks.load.Table.count;
import static dev.scenewire.benchmarks.load.Table.decimal;
import static dev.scenewire.benchmarks.load.Table.megabytes;
import static dev.scenewire.benchmarks.load.Table.millis;
import static dev.scenewire.benchmarks.load.Table.whole;

import dev.scenewire.benchmarks.town.Town;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Plays with clients and objects coming and going, and stops now and then to check the game and weigh both sides. */
final class Soak {
    /** Netty tracks every buffer, and its detector works only while errors are logged. Each cut would be a warning. */
    static final List<String> JVM_OPTIONS = List.of(
            "-Dio.netty.leakDetection.level=paranoid",
            "-Dio.netty.leakDetection.targetRecords=1",
            "-Dorg.slf4j.simpleLogger.defaultLogLevel=error");

    private static final int LONGEST_STRETCH_SECONDS = 120;

    private final Rig<ScenewireHost, ScenewireCrowd> rig;
    private final PrintWriter out;
    private final List<Footprint> host = new ArrayList<>();
    private final List<Footprint> crowd = new ArrayList<>();

    private Soak(Rig<ScenewireHost, ScenewireCrowd> rig, PrintWriter out) {
        this.rig = rig;
        this.out = out;
    }

    /** Returns whether nothing leaked. */
    static boolean run(Rig<ScenewireHost, ScenewireCrowd> rig, PrintWriter out, Shape shape, double seconds)
            throws InterruptedException {
        rig.host.tell(peer -> BufferLeaks.watch());
        rig.crowd.tell(peer -> BufferLeaks.watch());
        rig.open(shape);
        Soak soak = new Soak(rig, out);
        soak.play(whole(shape.clients()) + " clients coming and going over " + rig.scheme, seconds);
        soak.checkEvents(shape);
        rig.closeWorld();
        return soak.judge();
    }

    private void play(String title, double seconds) throws InterruptedException {
        Table table = new Table(
                out,
                title,
                "Seconds",
                "Host's heap",
                "Host's Netty pool",
                "Clients' heap",
                "Clients' Netty pool",
                "Tick, 99th percentile",
                "Load average");
        int stretches = Math.max(2, (int) Math.ceil(seconds / LONGEST_STRETCH_SECONDS));
        for (int stretch = 1; stretch <= stretches; stretch++) {
            Measurement measurement = churn(seconds / stretches);
            Footprint ofHost = rig.host.ask(peer -> Footprint.ofThisProcess());
            Footprint ofCrowd = rig.crowd.ask(peer -> Footprint.ofThisProcess());
            host.add(ofHost);
            crowd.add(ofCrowd);
            table.row(
                    whole(seconds * stretch / stretches),
                    megabytes(ofHost.heap()),
                    megabytes(ofHost.pooled()),
                    megabytes(ofCrowd.heap()),
                    megabytes(ofCrowd.pooled()),
                    millis(measurement.p99()),
                    decimal(measurement.loadAverage(), 1));
        }
    }

    private Measurement churn(double seconds) throws InterruptedException {
        rig.unpause();
        rig.host.tell(peer -> peer.setChurning(true));
        rig.crowd.tell(ScenewireCrowd::startChurn);
        Measurement measurement = rig.measure(seconds);
        rig.crowd.tell(ScenewireCrowd::stopChurn);
        rig.host.tell(peer -> peer.setChurning(false));
        rig.pauseAndCheck();
        return measurement;
    }

    private void checkEvents(Shape shape) {
        Town.Events events = rig.host.ask(peer -> peer.town().events());
        out.println();
        out.println(count(events.joins()) + " joined, " + count(events.leaves()) + " left, " + count(events.resumes())
                + " resumed and " + count(events.expiries()) + " were given up on; " + count(events.replacements())
                + " objects were replaced");
        if (events.joins() <= shape.clients() || events.resumes() == 0 || events.replacements() == 0) {
            throw new LoadFailure("Too little came and went; soak for longer");
        }
    }

    private boolean judge() {
        List<String> hostLeaks = rig.host.ask(peer -> BufferLeaks.find());
        List<String> crowdLeaks = rig.crowd.ask(peer -> BufferLeaks.find());
        hostLeaks.forEach(out::println);
        crowdLeaks.forEach(out::println);
        Growth growth = new Growth(out);
        growth.compare("Host", early(host), late(host), hostLeaks.size());
        growth.compare("Clients", early(crowd), late(crowd), crowdLeaks.size());
        return growth.isWithinLimits();
    }

    private static Footprint early(List<Footprint> stops) {
        return lightest(stops.subList(0, Math.min(2, stops.size() / 2)));
    }

    private static Footprint late(List<Footprint> stops) {
        return lightest(stops.subList(stops.size() - Math.min(2, stops.size() / 2), stops.size()));
    }

    /** The heap swings with who is connected at a stop, while a leak raises them all. */
    private static Footprint lightest(List<Footprint> stops) {
        return Collections.min(stops, Comparator.comparingLong(Footprint::heap));
    }
}
