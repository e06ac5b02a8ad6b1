package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scenewire.test.Conditions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Eve owns a duelist, and writes her own records. */
class BadInputTest {
    /** The scene has the replicas 1 and 2, and Ann's duelist the next. */
    static final int ANNS = 3;

    static final int EVES = 4;

    /** The first of the duelist's two calls. */
    private static final int SHOOT_WITH_TWO_VIEWS = 2 * 2;

    // The bits of an input's head: two flags, and then the columns.
    static final int GAP = 1;
    static final int MOVE_X = 4;
    static final int AIM = 16;
    static final int FIRE = 32;
    static final int VIEW = 64;

    private final Duel duel = new Duel(Conditions.perfect());
    private final RawClient eve = new RawClient(duel.net.transport());
    private Duelist figure;

    @BeforeEach
    void join() {
        eve.send(RawClient.duelHello());
        duel.net.tick();
        figure = duel.host.spawnDuelist(null, duel.network.players().get(1), made -> {});
        duel.net.tick();
        eve.read();
    }

    @AfterEach
    void annLosesNothing() {
        try (duel) {
            duel.host.dummy().speed = 0;
            duel.finish();
        }
    }

    private void send(Bytes inputs) {
        eve.send(eve.data().record(RawClient.INPUT, inputs));
    }

    private Bytes next(int head) {
        return Bytes.of(EVES, duel.network.step() + 1, head);
    }

    @Test
    void inputForAnothersObjectIsForbidden() {
        send(Bytes.of(ANNS, duel.network.step() + 1, FIRE));
        duel.net.advance(0.1);

        assertThat(eve.read()).startsWith("FORBIDDEN").contains("does not own");
        assertThat(duel.real.shots).isZero();
    }

    @Test
    void inputFieldCannotBeWrittenAsState() {
        eve.send(eve.data().record(RawClient.WRITE, Bytes.of(EVES, 0, 0).fraction(9)));
        duel.net.advance(0.1);

        assertThat(eve.read()).startsWith("FORBIDDEN");
    }

    @Test
    void headWithAColumnTooManyIsMalformed() {
        send(next(256));
        duel.net.advance(0.1);

        assertThat(eve.read()).startsWith("MALFORMED").contains("head of an input");
    }

    @Test
    void repeatedPulseRunsOnce() {
        Bytes pulse = next(FIRE);
        for (int tick = 0; tick < 10; tick++) {
            send(pulse);
            send(pulse);
            duel.net.tick();
        }

        assertThat(figure.shots).isEqualTo(1);
    }

    @Test
    void inputFarAheadIsIgnoredAndBlocksNoLaterOne() {
        send(Bytes.of(EVES, duel.network.step() + 31, FIRE));
        send(Bytes.of(EVES, 1L << 59, FIRE));
        duel.net.advance(1);
        assertThat(figure.shots).isZero();

        send(next(FIRE));
        duel.net.tick();
        assertThat(figure.shots).isEqualTo(1);
    }

    @Test
    void tooManyInputsGainNothing() {
        long start = duel.network.step();
        for (int tick = 0; tick < 30; tick++) {
            send(Bytes.of(EVES, 1, MOVE_X | FIRE).fraction(1).raw(new byte[5000]));
            duel.net.tick();
        }

        long steps = duel.network.step() - start;
        assertThat(figure.shots).isEqualTo(steps);
        assertThat(figure.x).isCloseTo(steps * Duel.STEP * Duelist.SPEED, within(0.001f));
    }

    @Test
    void numberThatIsNotFiniteCountsAsTheStartingValue() {
        int toInfinity = Float.floatToIntBits(Float.POSITIVE_INFINITY) - Float.floatToIntBits(1);
        send(next(MOVE_X | AIM).fraction(1).fraction(Float.NaN).varints(MOVE_X, 2L * toInfinity));
        figure.onStep = () -> assertThat(figure.aim).isZero();
        duel.net.advance(0.5);

        assertThat(figure.x).isCloseTo(Duel.STEP * Duelist.SPEED, within(1e-6f));
        assertThat(eve.read()).isNull();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void viewFromLongAgoGoesOnlyAsFarAsTheLineExplains(boolean byCall) {
        Duelist runner = duel.host.spawnDuelist(null, null, made -> made.moveX = 1);
        duel.net.advance(3);
        float[] behind = {-1};
        figure.onShot = () -> {
            float present = runner.x;
            duel.network.asSeenBy(figure.owner(), () -> behind[0] = (present - runner.x) / Duelist.SPEED);
        };
        figure.onCall = aim -> figure.onShot.run();
        if (byCall) {
            long now = Math.round(duel.network.time() * 1000);
            eve.send(eve.data()
                    .record(
                            RawClient.CALL,
                            Bytes.of(EVES, SHOOT_WITH_TWO_VIEWS, now, 1, 1).fraction(0)));
        } else {
            send(next(FIRE | VIEW).varints(2));
        }
        duel.net.tick();
        runner.moveX = 0;

        assertThat(behind[0]).as("smoothing and slack").isBetween(0.15f, 0.21f);
    }
}
