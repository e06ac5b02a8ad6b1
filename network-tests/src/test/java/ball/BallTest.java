package ball;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scenewire.net.NetworkSettings;
import dev.scenewire.test.Conditions;
import dev.scenewire.test.TestNetwork;
import java.util.List;
import java.util.Random;
import lab.PitchRoot;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Two players push a ball of dyn4j's, at a ping of 120 ms. */
class BallTest {
    private static final Conditions STEADY = Conditions.perfect().withLatency(0.06);
    private static final Conditions POOR = STEADY.withJitter(0.01).withLoss(0.02);

    private final TestNetwork<PitchRoot> net = TestNetwork.of(PitchRoot::host, PitchRoot::join);
    private PitchRoot host;
    private PitchRoot ann;
    private PitchRoot bob;

    @AfterEach
    void close() {
        net.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void ballMovesForItsPusherBeforeTheHostHasHeard(boolean datagrams) {
        net.withDatagrams(datagrams);
        start(STEADY);

        pusherOf(ann).moveX = 1;
        net.tick();
        assertThat(pusherOf(ann).velocityX).isEqualTo(Pusher.SPEED);
        net.tick();

        assertThat(ann.ball().x).isPositive();
        assertThat(host.ball().x).isZero();
        assertThat(bob.ball().x).isZero();
    }

    @Test
    void lonePusherIsNeverCorrectedAndTheOtherPlayerIs() {
        start(STEADY);
        long annBefore = corrections(ann);
        long bobBefore = corrections(bob);

        pusherOf(ann).moveX = 1;
        net.advance(1);
        rest();

        assertThat(host.ball().x).isGreaterThan(2);
        assertThat(corrections(ann)).isEqualTo(annBefore);
        assertThat(corrections(bob)).isGreaterThan(bobBefore);
        assertAllShowTheHostsBall();
    }

    @ParameterizedTest
    @CsvSource({"1,true", "2,true", "3,true", "4,false", "5,false"})
    void afterAStruggleAllAgreeAndCorrectionsStop(long seed, boolean datagrams) {
        net.withSeed(seed).withDatagrams(datagrams);
        start(POOR);
        List<Long> atStart = List.of(corrections(ann), corrections(bob));

        assertThat(struggle(seed)).as("the ball's path").isGreaterThan(5);
        rest();

        assertThat(corrections(ann)).isGreaterThan(atStart.get(0));
        assertThat(corrections(bob)).isGreaterThan(atStart.get(1));
        assertAllShowTheHostsBall();
        List<Long> atRest = List.of(corrections(ann), corrections(bob));
        net.advance(20);
        assertThat(List.of(corrections(ann), corrections(bob))).isEqualTo(atRest);
    }

    @Test
    void everyStepComesOutTheSameWhenItIsRunAgain() {
        net.withRollbackAudit(true);
        start(POOR);

        assertThat(struggle(1)).isGreaterThan(5);
        rest();

        assertAllShowTheHostsBall();
    }

    private void start(Conditions conditions) {
        host = net.withConditions(conditions).host();
        ann = net.join(NetworkSettings.defaults().withPlayerName("Ann"));
        net.advance(2);
        bob = net.join(NetworkSettings.defaults().withPlayerName("Bob"));
        net.advance(3);
    }

    /** For ten seconds each player runs at the ball as they see it, a little off. Returns how far the host's ball went. */
    private double struggle(long seed) {
        Random random = new Random(seed);
        double path = 0;
        for (int turn = 0; turn < 50; turn++) {
            for (PitchRoot player : List.of(ann, bob)) {
                Pusher pusher = pusherOf(player);
                double angle = Math.atan2(player.ball().y - pusher.y, player.ball().x - pusher.x)
                        + 0.5 * random.nextGaussian();
                pusher.moveX = (float) Math.cos(angle);
                pusher.moveY = (float) Math.sin(angle);
            }
            double x = host.ball().x;
            double y = host.ball().y;
            net.advance(0.2);
            path += Math.hypot(host.ball().x - x, host.ball().y - y);
        }
        return path;
    }

    private void rest() {
        for (PitchRoot player : List.of(ann, bob)) {
            pusherOf(player).moveX = 0;
            pusherOf(player).moveY = 0;
        }
        net.advance(6);
        assertThat(Math.hypot(host.ball().velocityX, host.ball().velocityY)).isZero();
    }

    /** The engines have to agree too, and not only the fields. */
    private void assertAllShowTheHostsBall() {
        net.assertAgreed();
        for (PitchRoot player : List.of(ann, bob)) {
            assertThat(player.ball().body.getWorldCenter().x).isCloseTo(host.ball().x, within(0.001));
            assertThat(player.ball().body.getWorldCenter().y).isCloseTo(host.ball().y, within(0.001));
        }
    }

    private static long corrections(PitchRoot client) {
        return client.world().network().corrections();
    }

    private static Pusher pusherOf(PitchRoot client) {
        return client.world().objects().stream()
                .map(object -> object.get(Pusher.class))
                .filter(pusher -> pusher != null && pusher.isOwner())
                .findFirst()
                .orElseThrow();
    }
}
