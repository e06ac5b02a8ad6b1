package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.MemoryKey;
import dev.scenewire.WorldSettings;
import dev.scenewire.netty.NettyTransport;
import dev.scenewire.server.WorldServer;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How a server's worlds are found, opened, ticked and closed. */
class ManyWorldsTest extends ServerTest {
    private static final MemoryKey<Integer> VISITS = MemoryKey.persistent("visits", 0);

    @Test
    void clientsShareAWorldOnlyIfTheyGiveTheSameName() {
        start(PATIENT);
        LabRoot ann = ask("red");
        LabRoot bob = ask("red");
        LabRoot nameless = ask("");
        List.of(ann, bob, nameless).forEach(this::admitted);
        assertPlays(ann, "red");
        await(() -> bob.hero().health == 81 && server.stats().players() == 3);

        assertThat(bob.world().network().players()).hasSize(2);
        assertThat(nameless.world().network().players()).hasSize(1);
        assertThat(nameless.hero().health).isEqualTo(80);
        assertThat(server.stats().opened()).isEqualTo(2);
        assertThat(worlds.get("red").world().network().address()).isEqualTo(address);
    }

    @Test
    void factoryRefusesANameWithOrWithoutAReason() {
        start(PATIENT, request -> {
            if (request.name().equals("old")) {
                request.refuse("that map is retired");
            }
            return null;
        });

        assertThat(farewellOf(ask("old"))).isEqualTo("REFUSED: that map is retired");
        assertThat(farewellOf(ask("moon"))).isEqualTo("REFUSED: there is no world 'moon'");
        server.close();
        assertThat(server.stats().worlds()).isZero();
        assertThat(server.stats().failures()).isZero();
    }

    @Test
    void worldThatIsMadeAndThenRefusedIsClosed() {
        start(PATIENT, request -> {
            request.refuse("the match is over");
            return host(request);
        });

        assertThat(visit().askFor("red").farewell()).isEqualTo("REFUSED: the match is over");
        assertThat(worlds.get("red").world().isClosed()).isTrue();
    }

    @Test
    void resumingNeverOpensAWorld() {
        start(PATIENT);

        assertThat(visit().resume("red", "token").farewell()).startsWith("BAD_TOKEN");
        assertThat(worlds).isEmpty();
    }

    @Test
    void resumingIntoAClosingWorldDoesNotOpenTheNext() {
        start(
                PATIENT.withLingerSeconds(0),
                request -> host(request, new ClosingHook(request.transport(), gate::pass), UNSAVED));
        LabRoot first = join("red");
        await(() -> server.stats().connections() == 1);
        first.world().close();
        await(() -> gate.isReached() && server.stats().connections() == 0);
        Visitor resumer = visit().resume("red", "token");
        await(() -> server.stats().connections() == 1);
        gate.open();

        assertThat(resumer.farewell()).startsWith("BAD_TOKEN");
        assertThat(worlds.get("red").world().isClosed()).isTrue();
    }

    @Test
    void emptyWorldLingersForTheNextPlayer() {
        start(PATIENT);
        LabRoot first = join("red");
        assertPlays(first, "red");
        await(() -> server.stats().players() == 1);
        first.world().close();
        await(() -> server.stats().players() == 0);

        assertThat(join("red").hero().health).isEqualTo(81);
    }

    @Test
    void emptyWorldClosesAfterItsLingerEvenWithAPlayingHost() {
        start(PATIENT.withLingerSeconds(0.1f), request -> {
            worlds.put("red", LabRoot.host(request.transport(), NETWORK.withPlayingHost(true), UNSAVED));
            return worlds.get("red");
        });
        LabRoot ann = join("red");
        long left = System.nanoTime();
        ann.world().close();
        await(worlds.get("red").world()::isClosed);

        assertThat(System.nanoTime() - left).isGreaterThanOrEqualTo(100_000_000);
    }

    @Test
    void joinerDuringACloseGetsAFreshWorldOnceTheOldOneHasSaved(@TempDir Path saves) {
        List<Integer> visitsAtOpening = new CopyOnWriteArrayList<>();
        start(PATIENT.withLingerSeconds(0), request -> {
            WorldSettings settings = WorldSettings.defaults().withMemoryFile(saves.resolve(request.name()));
            LabRoot root = host(
                    request,
                    new ClosingHook(request.transport(), () -> {
                        gate.pass();
                        worlds.get("red").memory().set(VISITS, 1);
                    }),
                    settings);
            visitsAtOpening.add(root.memory().get(VISITS));
            return root;
        });
        LabRoot first = join("red");
        await(() -> server.stats().connections() == 1);
        first.world().close();
        await(() -> gate.isReached() && server.stats().connections() == 0);
        LabRoot late = ask("red");
        await(() -> server.stats().connections() == 1);
        assertThat(visitsAtOpening).containsExactly(0);
        gate.open();

        admitted(late);
        assertThat(visitsAtOpening).containsExactly(0, 1);
    }

    @Test
    void nobodyIsLostBetweenWorldsThatCloseAsSoonAsTheyAreEmpty() {
        AtomicInteger overlaps = new AtomicInteger();
        start(PATIENT.withLingerSeconds(0).withMaxNewWorldsPerSecond(1000), request -> {
            LabRoot last = worlds.get(request.name());
            overlaps.addAndGet(last == null || last.world().isClosed() ? 0 : 1);
            return host(request, request.transport(), UNSAVED.withFixedRate(1000));
        });
        for (int round = 0; round < 20; round++) {
            join("red").world().close();
        }

        assertThat(overlaps).hasValue(0);
    }

    @Test
    void slowFactoryHoldsUpNeitherJoinersNorTicksOfOtherWorlds() {
        start(PATIENT.withThreads(1), request -> {
            if (request.name().equals("slow")) {
                gate.pass();
            }
            return host(request);
        });
        LabRoot waiting = ask("slow");
        await(gate::isReached);

        assertPlays(join("red"), "red");
        gate.open();
        assertPlays(admitted(waiting), "slow");
    }

    @Test
    void manyWorldsTickOnThePoolAndNoFasterThanTheirRate() {
        Set<String> threads = ConcurrentHashMap.newKeySet();
        Set<Double> gameTimes = ConcurrentHashMap.newKeySet();
        AtomicInteger early = new AtomicInteger();
        AtomicInteger finished = new AtomicInteger();
        start(PATIENT, request -> {
            LabRoot root = host(request);
            long opened = System.nanoTime();
            root.world().schedule(0.25f, () -> {
                threads.add(Thread.currentThread().getName());
                gameTimes.add(root.world().time());
                // The fifteenth tick is due fourteen steps after the first.
                early.addAndGet(System.nanoTime() - opened < 14 * (1_000_000_000 / 60) ? 1 : 0);
                finished.incrementAndGet();
            });
            return root;
        });
        IntStream.range(0, 30).forEach(i -> visit().askFor("w" + i));
        await(() -> finished.get() == 30);

        assertThat(early).hasValue(0);
        assertThat(gameTimes).hasSize(1);
        assertThat(threads).allMatch(name -> name.startsWith("scenewire-tick-"));
    }

    @Test
    void gamesLogLinesCarryTheirWorldsName() {
        start(PATIENT);
        join("red");
        worlds.get("red").world().post(() -> {
            throw new IllegalStateException("logged, and survived");
        });
        await(() -> !events.isEmpty());

        assertThat(events.get(0).getMDCPropertyMap()).containsEntry("world", "red");
    }

    @Test
    void takenPortFailsTheStart() {
        start(PATIENT);

        assertThatThrownBy(() -> WorldServer.start(NettyTransport.of(address), this::host))
                .isInstanceOf(UncheckedIOException.class);
    }
}
