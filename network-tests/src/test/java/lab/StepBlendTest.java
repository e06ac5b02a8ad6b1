package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Player;
import dev.scenewire.test.TestNetwork;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What {@code onPreRender} sees of fields that are predicted and interpolated. */
class StepBlendTest {
    private static final WorldSettings STRICT =
            WorldSettings.defaults().withRethrow(true).withoutMemoryFile();

    /** No whole number of these makes a step. */
    private static final float FRAME = 1f / 150;

    private static final float PER_FRAME = Duelist.SPEED * FRAME;

    private final TestNetwork<DuelRoot> net =
            TestNetwork.of(DuelRoot::host, DuelRoot::join).withConditions(Duel.CLEAN_LINE);
    private DuelRoot viewer;
    private Duelist drawn;

    @AfterEach
    void close() {
        viewer.world().close();
        net.close();
    }

    /** Returns how far the duelist was drawn from where it was the frame before. */
    private List<Float> moves(int ticks) {
        List<Float> moves = new ArrayList<>();
        for (int frame = 0; frame < 5 * ticks; frame++) {
            if (frame % 5 == 0) {
                net.tick();
            }
            float before = drawn == null ? 0 : drawn.drawnX;
            viewer.world().tick(FRAME);
            viewer.world().preRender();
            moves.add(drawn == null ? 0 : drawn.drawnX - before);
        }
        return moves;
    }

    private Duelist startAsOwner() {
        DuelRoot host = net.host();
        viewer = DuelRoot.join(net.transport(), NetworkSettings.defaults(), STRICT);
        moves(30);
        Duelist real = host.spawnDuelist(null, host.world().network().players().get(0), made -> {});
        moves(30);
        drawn = Duel.all(viewer, Duelist.class).get(0);
        drawn.moveX = 1;
        moves(90);
        return real;
    }

    @Test
    void ownerSeesEvenMovementAndTheTrueValueOutsideAFrame() {
        startAsOwner();

        assertThat(moves(30)).allSatisfy(move -> assertThat(move).isCloseTo(PER_FRAME, withinPercentage(6)));
        assertThat(drawn.x * 10).isCloseTo(Math.round(drawn.x * 10), within(0.01f));
    }

    @Test
    void correctionFadesOut() {
        startAsOwner().x += 2;

        List<Float> moves = moves(45);

        assertThat(moves).allSatisfy(move -> assertThat(move).isBetween(0.9f * PER_FRAME, PER_FRAME + 0.15f));
        assertThat(drawn.x - drawn.drawnX).isBetween(0f, Duelist.SPEED * Duel.STEP + 0.001f);
        assertThat(viewer.world().network().corrections()).isEqualTo(1);
    }

    @Test
    void changeOfOwnerNeitherSnapsNorRunsBackwards() {
        Duelist real = startAsOwner();
        Player player = real.owner();
        real.network().give(real.object(), null);
        real.moveX = 1;
        assertThat(moves(60)).allSatisfy(move -> assertThat(move).isBetween(0f, 0.25f));

        real.network().give(real.object(), player);
        real.onStep = () -> real.x += 0.1f;
        drawn.onStep = () -> drawn.x += 0.1f;
        // The first predicted frame is drawn between two steps, so up to one step behind.
        assertThat(moves(60)).allSatisfy(move -> assertThat(move).isBetween(-0.1f, 0.25f));
    }

    @Test
    void teleportSkipsTheFade() {
        Duelist real = startAsOwner();
        real.x += 20;
        real.network().teleport(real.object());

        assertThat(moves(30))
                .filteredOn(move -> move > 3 * PER_FRAME)
                .singleElement()
                .satisfies(move -> assertThat(move).isCloseTo(20, within(0.2f)));
    }

    @Test
    void playingHostSeesNoJitterInItsOwnFigureOrAClients() {
        viewer = DuelRoot.host(net.transport(), NetworkSettings.defaults().withPlayingHost(true), STRICT);
        drawn = viewer.spawnDuelist(null, viewer.world().network().localPlayer(), made -> made.moveX = 1);
        moves(5);
        assertThat(moves(30)).allSatisfy(move -> assertThat(move).isCloseTo(PER_FRAME, withinPercentage(1)));

        net.withConditions(Duel.LINE);
        DuelRoot ann = DuelRoot.join(net.transport(), NetworkSettings.defaults(), STRICT);
        try (World world = ann.world()) {
            for (int tick = 0; tick < 300; tick++) {
                if (tick == 30) {
                    drawn = viewer.spawnDuelist(
                            null, viewer.world().network().players().get(1), made -> {});
                } else if (tick == 60) {
                    Duel.all(ann, Duelist.class).get(1).moveX = 1;
                }
                world.tick(5 * FRAME);
                List<Float> moves = moves(1);
                if (tick > 90) {
                    assertThat(moves).allSatisfy(move -> assertThat(move).isCloseTo(PER_FRAME, withinPercentage(1)));
                }
            }
        }
    }
}
