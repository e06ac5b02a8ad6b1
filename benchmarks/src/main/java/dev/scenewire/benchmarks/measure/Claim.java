package dev.scenewire.benchmarks.measure;

/**
 * Scenewire's figure is at most {@code limit} times the peer's. A limit of 1 asks for less than the peer.
 *
 * @param limit infinite where the peer is only there for comparison
 */
public record Claim(Figure figure, Contender peer, double limit) {
    public enum Figure {
        TIME,
        BYTES
    }

    public static Claim within(double limit, Contender peer) {
        return new Claim(Figure.TIME, peer, limit);
    }

    public static Claim aheadOf(Contender peer) {
        return within(1, peer);
    }

    public static Claim beside(Contender peer) {
        return within(Double.POSITIVE_INFINITY, peer);
    }

    public static Claim smallerThan(Contender peer) {
        return new Claim(Figure.BYTES, peer, 1);
    }
}
