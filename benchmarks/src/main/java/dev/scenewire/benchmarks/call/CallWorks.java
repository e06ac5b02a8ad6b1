package dev.scenewire.benchmarks.call;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Jmh;
import dev.scenewire.benchmarks.measure.Work;
import java.util.List;

/** The size of each is the number of calls that one answer follows. */
public final class CallWorks {
    private CallWorks() {}

    public static List<Work> all(Effort effort) {
        return List.of(work("RPC round trip", effort, 1), work("RPC, 1,000 calls", effort, 1000));
    }

    private static Work work(String name, Effort effort, int usualBatch) {
        Jmh jmh = new Jmh(effort);
        int batch = effort.size(usualBatch);
        return new Work(
                name,
                jmh.of("Scenewire", ScenewireCalls.class, batch),
                Claim.aheadOf(jmh.of("KryoNet", KryoNetCalls.class, batch)),
                Claim.within(
                        1.3, jmh.of("Bare Netty", NettyCalls.class, batch, "-Dio.netty.leakDetection.level=disabled")));
    }
}
