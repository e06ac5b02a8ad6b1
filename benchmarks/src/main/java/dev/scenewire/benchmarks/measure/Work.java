package dev.scenewire.benchmarks.measure;

import java.util.List;
import java.util.stream.Stream;

/**
 * One job, as Scenewire and its peers do it. Making one is cheap: all set-up waits for a contender's round.
 *
 * @param name the same at every effort
 * @param claims the first one's peer is also measured at ten times the size
 */
public record Work(String name, Contender scenewire, boolean allocatesNothing, List<Claim> claims) {
    public Work(String name, Contender scenewire, Claim... claims) {
        this(name, scenewire, false, List.of(claims));
    }

    public Work allocatingNothing() {
        return new Work(name, scenewire, true, claims);
    }

    /** Scenewire first, and each peer once. */
    public List<Contender> contenders() {
        return Stream.concat(Stream.of(scenewire), claims.stream().map(Claim::peer))
                .distinct()
                .toList();
    }
}
