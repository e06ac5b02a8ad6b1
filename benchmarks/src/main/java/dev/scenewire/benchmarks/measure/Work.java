package dev.scenewire.benchmarks.measure;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One job, as Scenewire and its peers do it. Making one is cheap: all set-up waits for a contender's round.
 *
 * @param name the same at every effort
 * @param claims the first one's peer is also measured at ten times the size, and its allocation is shown
 * @param limits the targets that depend on no peer. An infinite one only has its figure shown
 */
public record Work(String name, Contender scenewire, List<Claim> claims, Map<Limit, Double> limits) {
    /** A figure of Scenewire's that can have a target of its own. */
    public enum Limit {
        /** The bytes that an operation allocates. */
        ALLOCATED,
        /** The bytes of live heap for each object. */
        LIVE_HEAP,
        /** How many times as long ten times the input takes. */
        GROWTH
    }

    public Work(String name, Contender scenewire, List<Claim> claims) {
        this(name, scenewire, claims, Map.of());
    }

    public Work(String name, Contender scenewire, Claim... claims) {
        this(name, scenewire, List.of(claims));
    }

    public Work atMost(Limit limit, double most) {
        Map<Limit, Double> more = new HashMap<>(limits);
        more.put(limit, most);
        return new Work(name, scenewire, claims, Map.copyOf(more));
    }

    public Work allocatingNothing() {
        return atMost(Limit.ALLOCATED, 0);
    }

    /** Scenewire first, and each peer once. */
    public List<Contender> contenders() {
        return Stream.concat(Stream.of(scenewire), claims.stream().map(Claim::peer))
                .distinct()
                .toList();
    }
}
