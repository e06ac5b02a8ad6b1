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
        Jmh jmh = new Jmh(effort);
        List<Integer> primitives = List.of(effort.size(1000), Exchange.PRIMITIVES);
        return List.of(
                overTcp("RPC round trip", jmh, List.of(effort.size(1), Exchange.WITH_CHAT), 1),
                overTcp("RPC, 1,000 calls", jmh, List.of(effort.size(1000), Exchange.WITH_CHAT), 0.6),
                overTcp("RPC, 1,000 primitive calls, TCP", jmh, primitives, 0.6).allocatingNothing(),
                new Work(
                                "RPC, 1,000 primitive calls, in memory",
                                jmh.of("Scenewire", ScenewireCalls.InMemory.class, primitives),
                                Claim.beside(jmh.of("By hand", BufferCalls.class, primitives)))
                        .allocatingNothing());
    }

    private static Work overTcp(String name, Jmh jmh, List<Integer> shape, double shareOfKryoNet) {
        return new Work(
                name,
                jmh.of("Scenewire", ScenewireCalls.class, shape),
                Claim.within(shareOfKryoNet, jmh.of("KryoNet", KryoNetCalls.class, shape)),
                Claim.within(
                        1.3, jmh.of("Bare Netty", NettyCalls.class, shape, "-Dio.netty.leakDetection.level=disabled")));
    }
}
