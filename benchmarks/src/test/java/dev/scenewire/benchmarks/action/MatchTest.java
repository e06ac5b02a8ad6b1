package dev.scenewire.benchmarks.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.scenewire.net.Transport.Connection;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds that a contender which skips a part of the job is caught, and that the two games are what they are called. */
class MatchTest {
    private static final int UNITS = 400;
    private static final int PLAYERS = 2;

    @Test
    void peerThatNeverSendsALastValueAgainGetsAnotherResult() {
        long expected = resultOf(new SceneMatch(UNITS, PLAYERS, Script.ROAMING));

        assertThat(resultOf(new Watched(Script.ROAMING, true))).isEqualTo(expected);
        assertThat(resultOf(new Watched(Script.ROAMING, false))).isNotEqualTo(expected);
    }

    @Test
    void peerThatMovesUnitsOnlyOnceATickIsRefused() {
        assertThatIllegalStateException()
                .isThrownBy(() -> resultOf(new Stepping()))
                .withMessageStartingWith("Stepping moved only 0 of");
    }

    @Test
    void viewsKeepChangingOnlyInTheRoamingGame() {
        assertThat(crossingsInSecondPeriod(Script.ROAMING)).isPositive();
        assertThat(crossingsInSecondPeriod(Script.FIXED_VIEWS)).isZero();
    }

    private static int crossingsInSecondPeriod(int laps) {
        Watched match = new Watched(laps, true);
        play(match, Script.PERIOD);
        int before = match.crossings;
        play(match, Script.PERIOD);
        return match.crossings - before;
    }

    private static long resultOf(Match match) {
        match.result();
        play(match, 40);
        return match.result();
    }

    private static void play(Match match, int ticks) {
        for (int i = 0; i < ticks; i++) {
            match.run();
        }
    }

    /** The ByteBuffer peer, with a count of the units that enter and leave. */
    private static final class Watched extends PeerMatch {
        private final BufferMatch encoding = new BufferMatch(1, 1, 1);
        private final boolean sendsLastValues;
        int crossings;

        Watched(int laps, boolean sendsLastValues) {
            super(UNITS, PLAYERS, laps);
            this.sendsLastValues = sendsLastValues;
        }

        @Override
        void sendReliable(Connection to, int tick, Interest interest) {
            crossings += interest.entered.size() + interest.left.size();
            if (!sendsLastValues) {
                interest.stopped.clear();
            }
            encoding.sendReliable(to, tick, interest);
        }

        @Override
        void sendMoves(Connection to, int sequence, int tick, List<HostUnit> moved, int start, int end) {
            encoding.sendMoves(to, sequence, tick, moved, start, end);
        }

        @Override
        void readReliable(ByteBuffer message, PeerClient client) {
            encoding.readReliable(message, client);
        }

        @Override
        void readMoves(ByteBuffer datagram, PeerClient client) {
            encoding.readMoves(datagram, client);
        }
    }

    /** Its clients do all their work as the host's tick arrives, and none in a frame. */
    private static final class Stepping extends Match {
        private final Match real = new BufferMatch(UNITS, PLAYERS, Script.ROAMING);

        Stepping() {
            super(UNITS, PLAYERS, Script.ROAMING);
        }

        @Override
        public void move(int unit, float x, float y, float heading) {
            real.move(unit, x, y, heading);
        }

        @Override
        public void look(int player, float x, float y) {
            real.look(player, x, y);
        }

        @Override
        void tickHost() {
            real.tick();
        }

        @Override
        void runFrame(int player) {}

        @Override
        Stream<Shown> view(int player) {
            return real.view(player);
        }
    }
}
