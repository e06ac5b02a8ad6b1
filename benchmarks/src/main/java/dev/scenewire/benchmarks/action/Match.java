package dev.scenewire.benchmarks.action;

import dev.scenewire.benchmarks.measure.Job;
import dev.scenewire.benchmarks.measure.Pipe;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A host and its clients, over lines in memory that lose some datagrams. One operation is the host's writes, its network
 * tick, and two frames of each client.
 */
abstract class Match implements Job, Script.Host {
    static final int FRAMES_A_TICK = 2;

    /** How far behind the host a client shows the units. It is Scenewire's default. */
    static final int DELAY_TICKS = 3;

    private static final int LOSS_PERCENT = 2;
    private static final int TICKS_TO_REST = 60;

    /** A unit as a client shows it. */
    record Shown(float x, float y, float heading) {}

    final Pipe pipe = Pipe.withDatagrams();
    final Script script;
    private final int players;
    private boolean moving;

    Match(int units, int players, int laps) {
        script = new Script(units, players, laps);
        this.players = players;
        pipe.setLossPercent(LOSS_PERCENT);
    }

    abstract void tickHost();

    abstract void runFrame(int player);

    abstract Stream<Shown> view(int player);

    @Override
    public final void run() {
        script.play(this);
        moving = true;
        tick();
    }

    /** Nearly a period, so that the bytes are those of a whole game, and the units are not back where they began. */
    @Override
    public final int checkedRuns() {
        return Script.PERIOD - 12;
    }

    /**
     * Each contender has its own way to pace the interpolation, so their views are compared once all movement has
     * stopped. The datagrams of the last move are all lost, so the views agree only if last values are sent again.
     */
    @Override
    public final long result() {
        if (moving) {
            moving = false;
            script.play(this);
            pipe.setLossPercent(100);
            tickHost();
            pipe.setLossPercent(LOSS_PERCENT);
            requireInterpolation();
        }
        for (int i = 0; i < TICKS_TO_REST; i++) {
            tick();
        }
        long digest = 0;
        for (int player = 0; player < players; player++) {
            digest = 31 * digest + view(player).mapToLong(Match::digestOf).sum();
        }
        return digest;
    }

    @Override
    public final long bytes() {
        return pipe.bytesBothWays();
    }

    /** A network tick with no writes. */
    final void tick() {
        tickHost();
        for (int frame = 0; frame < FRAMES_A_TICK; frame++) {
            runFrames();
        }
    }

    private void runFrames() {
        for (int player = 0; player < players; player++) {
            runFrame(player);
        }
    }

    /** Nothing arrives for a tick's second frame, so only a client that interpolates shows movement in it. */
    private void requireInterpolation() {
        runFrames();
        Set<Shown> before = everyView().collect(Collectors.toSet());
        runFrames();
        long all = everyView().count();
        long moved = everyView().filter(shown -> !before.contains(shown)).count();
        // Three in sixteen are walking, and this asks for about half of that.
        if (moved * 10 < all) {
            throw new IllegalStateException(
                    getClass().getSimpleName() + " moved only " + moved + " of " + all + " units between two ticks");
        }
    }

    private Stream<Shown> everyView() {
        return IntStream.range(0, players).boxed().flatMap(this::view);
    }

    /** These are added up, as a view has no order. The square keeps one unit's error from cancelling another's. */
    private static long digestOf(Shown shown) {
        long mixed = (Float.floatToIntBits(shown.x) * 1_000_003L + Float.floatToIntBits(shown.y)) * 1_000_003L
                + Float.floatToIntBits(shown.heading);
        return mixed * mixed;
    }
}
