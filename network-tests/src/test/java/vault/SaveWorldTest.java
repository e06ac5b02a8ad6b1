package vault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.scenewire.SaveException;
import dev.scenewire.SceneObject;
import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.Player;
import dev.scenewire.test.TestNetwork;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CountDownLatch;
import lab.AnnexRoot;
import lab.VaultRoot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveWorldTest {
    @TempDir
    Path folder;

    private final VaultRoot root = Worlds.fresh();
    private final World world = root.world();
    private final Teller hall = Worlds.teller(root, "Hall");

    private VaultRoot load(String name) {
        return VaultRoot.load(Worlds.SETTINGS.withRestore(folder.resolve(name)));
    }

    @Test
    void valuesAreInPlaceBeforeOnStartAndRunNoHook() {
        hall.gold = 5;
        hall.glow = 9;
        hall.receipts.add(new Teller.Receipt("tea", 1, Teller.Mood.CALM, hall));
        root.spawnTeller(hall.object(), null, made -> made.gold = 6);

        VaultRoot again = Worlds.restored(world.snapshot());
        again.world().tick(0);

        assertThat(world.wasRestored()).isFalse();
        assertThat(again.world().wasRestored()).isTrue();
        assertThat(Worlds.teller(again, "Hall").heard).containsExactly("start true 5 false", "spawned");
        assertThat(Worlds.teller(again, "Hall").glow).isZero();
        assertThat(Worlds.teller(again, "Hall/teller").heard).containsExactly("start true 6 false", "spawned");
        assertThat(again.createTeller(null).heard).containsExactly("start false 0 false");
        assertThat(again.spawnTeller(null, null, made -> {}).heard).containsExactly("start false 0 false", "spawned");
        assertThat(again.world().wasRestored()).isTrue();
    }

    @Test
    void saveInsideATickTakesThatTicksEndAndCloseWaitsForIt() {
        List<CompletionStage<Void>> stages = new ArrayList<>();
        world.post(() -> {
            stages.add(world.save(folder.resolve("slot/one.save")));
            hall.gold = 1;
            world.find("Porch").destroy();
            world.close();
        });
        world.tick(0.25f);

        assertThat(stages.get(0).toCompletableFuture()).isCompleted();
        VaultRoot again = load("slot/one.save");
        assertThat(Worlds.teller(again, "Hall").gold).isEqualTo(1);
        assertThat(again.world().find("Porch")).isNull();
        assertThat(again.world().time()).isEqualTo(0.25);
    }

    @Test
    void manySavesKeepTheirOrderOnOneThreadAndAllEnd() {
        List<CompletionStage<Void>> stages = new ArrayList<>();
        CountDownLatch held = holdTheWriter();
        long before = writers();
        for (int i = 1; i <= 500; i++) {
            hall.gold = i;
            stages.add(world.save(folder.resolve(i % 2 == 0 ? "even" : "odd")));
        }
        assertThat(writers()).isLessThanOrEqualTo(before);

        world.close();
        held.countDown();

        assertThat(stages).allMatch(stage -> !stage.toCompletableFuture().isCompletedExceptionally());
        assertThat(stages).allMatch(stage -> stage.toCompletableFuture().isDone());
        assertThat(Worlds.teller(load("even"), "Hall").gold).isEqualTo(500);
        assertThat(Worlds.teller(load("odd"), "Hall").gold).isEqualTo(499);
    }

    /** Keeps the writing thread inside a stage's callback. */
    private CountDownLatch holdTheWriter() {
        CountDownLatch release = new CountDownLatch(1);
        Thread test = Thread.currentThread();
        for (CompletableFuture<Boolean> onWriter = null; onWriter == null || !onWriter.join(); ) {
            CompletableFuture<Boolean> entered = new CompletableFuture<>();
            world.save(folder.resolve("first")).thenRun(() -> {
                entered.complete(Thread.currentThread() != test);
                if (entered.join()) {
                    assertThatCode(release::await).doesNotThrowAnyException();
                }
            });
            onWriter = entered;
        }
        return release;
    }

    private static long writers() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("scenewire-world-save"))
                .count();
    }

    @Test
    void interruptedThreadStillSavesAsItCloses() {
        hall.gold = 3;
        Thread.currentThread().interrupt();
        world.save(folder.resolve("game"));
        world.close();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(Worlds.teller(load("game"), "Hall").gold).isEqualTo(3);
    }

    @Test
    void failedSaveEndsItsStageAndKeepsTheLastOne() throws IOException {
        world.save(folder.resolve("game")).toCompletableFuture().join();
        byte[] before = Files.readAllBytes(folder.resolve("game"));

        assertThatThrownBy(world.save(folder.resolve("game/inside")).toCompletableFuture()::join)
                .cause()
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("Cannot save to");
        hall.tally.count = Integer.MAX_VALUE;
        assertThatThrownBy(world.save(folder.resolve("game")).toCompletableFuture()::join)
                .cause()
                .isInstanceOf(SaveException.class)
                .hasMessageStartingWith("Cannot save Teller on Hall: java.lang.ArithmeticException");
        assertThat(folder.resolve("game")).hasBinaryContent(before);
    }

    @Test
    void misuseNamesItsFix() {
        world.tick(0);
        assertThatThrownBy(CompletableFuture.runAsync(world::snapshot)::join).hasMessageContaining("world.post");
        assertThatThrownBy(() -> world.snapshot(hall.object()))
                .hasMessageContaining("the whole of a factory's product");
        assertThatThrownBy(() -> world.restore(world.snapshot(), null)).hasMessageContaining("holds a whole world");
        assertThatThrownBy(() ->
                        Worlds.restored(world.snapshot(root.createTeller(null).object())))
                .hasMessageContaining("holds one product");
        world.close();
        assertThatThrownBy(() -> world.save(folder.resolve("late"))).hasMessageContaining("before close()");
    }

    @Test
    void hostRestoresForItsClientsWithoutThePlayers() {
        byte[] save;
        try (TestNetwork<VaultRoot> net = TestNetwork.of(VaultRoot::host, VaultRoot::join)) {
            VaultRoot host = net.host();
            VaultRoot client = net.join();
            net.advance(100);
            Player ann = host.world().network().players().get(0);
            Convoy convoy = host.spawnConvoy(null, ann, made -> made.cooldown.start(10));
            convoy.object().find("Rear/Crate").destroy();
            host.world().find("Hall/Desk").destroy();
            host.createTeller(null);
            Teller porch = Worlds.teller(host, "Porch");
            porch.customer = ann;
            porch.debts.put(ann, 3);
            porch.friend = convoy.object().find("Front").get(Teller.class);
            host.memory().set(Strongroom.LAST_DICE, 6L);
            net.advance(4);
            save = host.world().snapshot();
            assertThatThrownBy(client.world()::snapshot).hasMessageContaining("isHost()");
        }

        try (TestNetwork<VaultRoot> net = TestNetwork.of(VaultRoot::host, VaultRoot::join)) {
            VaultRoot host =
                    net.withWorldSettings(Worlds.SETTINGS.withRestore(save)).host();
            VaultRoot client = net.join();
            net.advance(1);
            net.assertAgreed();

            assertThat(client.world().wasRestored()).isFalse();
            assertThat(host.world().find("teller")).isNotNull();
            assertThat(client.world().find("teller")).isNull();
            assertThat(client.world().find("Hall/Desk")).isNull();
            assertThat(client.world().find("convoy/Rear/Crate")).isNull();
            assertThat(client.world().find("convoy").owner()).isNull();
            assertThat(client.world().find("convoy").get(Convoy.class).cooldown.remaining())
                    .isCloseTo(5, within(0.2f));
            assertThat(client.memory().get(Strongroom.LAST_DICE)).isEqualTo(6);
            assertThat(Worlds.teller(client, "Porch").friend).isSameAs(Worlds.teller(client, "convoy/Front"));
            assertThat(Worlds.teller(host, "Porch").customer).isNull();
            assertThat(Worlds.teller(host, "Porch").debts).isEmpty();
        }
    }

    @Test
    void kitGoesOnWhereItWasAndRepeatsNoEvent() {
        Strongroom room = root.strongroom();
        world.tick(1);
        room.clock.start();
        room.check.start(20);
        room.audit.start();
        room.audit.setProgress(0.5f);
        room.mood.go(Teller.Mood.BUSY);
        world.tick(12);

        VaultRoot again = Worlds.restored(world.snapshot());
        Strongroom back = again.strongroom();
        List<String> events = new ArrayList<>();
        back.mood.entered.subscribe(back, state -> events.add("entered " + state));
        back.mood.exited.subscribe(back, state -> events.add("exited " + state));
        back.check.started.subscribe(back, check -> events.add("started"));
        back.check.passed.subscribe(back, check -> events.add("passed"));
        back.audit.acquired.subscribe(back, audit -> events.add("acquired at " + audit.progress()));
        back.clock.finished.subscribe(back, clock -> events.add("finished"));
        again.world().tick(1);

        assertThat(List.of(back.clock.remaining(), back.check.remaining(), back.mood.elapsed()))
                .containsExactly(17f, 7f, 13f);
        assertThat(back.guests.players()).isEqualTo(again.world().network().players());
        back.check.setReady(true);
        back.mood.go(Teller.Mood.GONE);
        again.world().tick(17);
        assertThat(events).containsExactly("acquired at 0.5", "passed", "exited BUSY", "entered GONE", "finished");
    }

    @Test
    void saveOpensInItsOwnSceneWithWhatWasKept() {
        Teller kept = root.spawnTeller(hall.object(), null, made -> made.gold = 4);
        kept.rivals.addAll(List.of(hall, kept));
        kept.visits.put(hall.object(), new Teller.Receipt("old", 1, null, kept));
        kept.visits.put(kept.object(), new Teller.Receipt("own", 2, null, hall));
        world.keepAcrossScenes(kept.object());
        world.changeScene(AnnexRoot.SCENE);
        world.tick(0);
        assertThat(kept.rivals).containsExactly(null, kept);
        assertThat(kept.visits).containsExactly(Map.entry(kept.object(), new Teller.Receipt("own", 2, null, null)));

        World again = Worlds.restored(world.snapshot()).world();

        assertThat(again.root(AnnexRoot.class)).isNotNull();
        assertThat(again.find("Vault")).isNull();
        Teller back = again.find("teller").get(Teller.class);
        assertThat(back.gold).isEqualTo(4);
        assertThat(back.rivals).containsExactly(null, back);
        assertThat(again.restore(again.snapshot(back.object()), null).get(Teller.class).gold)
                .isEqualTo(4);

        again.changeScene(VaultRoot.SCENE);
        World third = Worlds.restored(again.snapshot()).world();
        third.tick(0);
        assertThat(third.wasRestored()).isFalse();
        assertThat(third.find("Hall").get(Teller.class).heard).startsWith("start false 0 false");
        assertThat(third.objects())
                .filteredOn(object -> object.name().equals("teller"))
                .hasSize(2);
    }

    @Test
    void productMovesToAnotherWorldWithItsTimers() {
        world.tick(50);
        Convoy convoy = root.spawnConvoy(null, null, made -> made.cooldown.start(10));
        convoy.arrival = world.network().time() + 5;
        convoy.leavesWill = true;
        Teller front = convoy.object().find("Front").get(Teller.class);
        front.friend = hall;
        front.visits.put(root.strongroom().clock.object(), null);
        front.post = root.createTeller(null).object();
        front.rivals.add(root.spawnTeller(front.object(), null, made -> made.gold = 8));
        convoy.object().find("Rear").destroy();
        world.tick(2);
        world.close();

        try (TestNetwork<VaultRoot> net = TestNetwork.of(VaultRoot::host, VaultRoot::join)) {
            VaultRoot host = net.host();
            VaultRoot client = net.join();
            net.settle();
            Player ann = host.world().network().players().get(0);
            SceneObject object = host.world().restore(convoy.will, host.world().find("Porch"), ann);

            Convoy back = object.get(Convoy.class);
            Teller backFront = object.find("Front").get(Teller.class);
            assertThat(back.cooldown.remaining()).isCloseTo(8, within(1e-4f));
            assertThat(back.arrival - host.world().network().time()).isCloseTo(3, within(1e-9));
            assertThat(backFront.heard).containsExactly("start true 0 true", "spawned");
            assertThat(backFront.friend).isSameAs(Worlds.teller(host, "Hall"));
            assertThat(backFront.visits)
                    .containsOnlyKeys(host.strongroom().clock.object());
            assertThat(backFront.post).isNull();
            assertThat(backFront.rivals).containsExactly(Worlds.teller(host, "Porch/convoy/Front/teller"));
            assertThat(host.world().wasRestored()).isFalse();
            net.advance(1);
            net.assertAgreed();
            assertThat(client.world().find("Porch/convoy/Rear")).isNull();
            assertThat(Worlds.teller(client, "Porch/convoy/Front/teller").gold).isEqualTo(8);
            assertThat(client.world().find("Porch/convoy").owner().isLocal()).isTrue();
        }
    }

    @Test
    void productThatCannotBeSpawnedLeavesNothingBehind() {
        byte[] convoy = world.snapshot(root.spawnConvoy(null, null, made -> {}).object());
        SceneObject local = root.createTeller(null).object();
        List<String> before = Worlds.describe(world);

        assertThatThrownBy(() -> world.restore(convoy, local)).hasMessageContaining("its parent is not shared");
        assertThat(Worlds.describe(world)).isEqualTo(before);
    }

    @Test
    void snapshotWhileRenderingHasTheTrueValues() {
        root.strongroom().playing = true;
        world.preRender();
        world.tick(0.025f);
        double trueStride = hall.stride;
        List<byte[]> taken = new ArrayList<>();
        root.strongroom().whileRendering = () -> {
            double shown = hall.stride;
            taken.add(world.snapshot());
            assertThat(hall.stride).isEqualTo(shown).isLessThan(trueStride);
        };
        world.preRender();

        assertThat(Worlds.describe(Worlds.restored(taken.get(0)).world())).isEqualTo(Worlds.describe(world));
    }

    @Test
    void persistentKeysNeedNoCodec() {
        WorldSettings settings = Worlds.SETTINGS.withMemoryFile(folder.resolve("game.memory"));
        Keys.Loadout loadout = new Keys.Loadout("axe \ud800", Teller.Mood.GONE, List.of(1, 2));
        VaultRoot first = VaultRoot.load(settings);
        first.memory().set(Keys.LOADOUT, loadout);
        first.memory().set(Keys.TALLIES, Map.of("a", new Teller.Tally()));
        first.memory().set(Keys.SCORES, new int[] {3});
        first.memory().set(Keys.presetsOf("Ann"), List.of(loadout));
        first.world().close();

        VaultRoot second = VaultRoot.load(settings);
        assertThat(second.memory().get(Keys.LOADOUT)).isEqualTo(loadout);
        assertThat(second.memory().get(Keys.TALLIES)).hasToString("{a=0}");
        assertThat(second.memory().get(Keys.SCORES)).containsExactly(3);
        assertThat(second.memory().get(Keys.presetsOf("Ann"))).containsExactly(loadout);
        assertThat(second.memory().get(Keys.presetsOf(""))).isEmpty();
        assertThat(Keys.moodIn(second.memory(), "mood")).isEqualTo(Teller.Mood.BUSY);
        assertThatThrownBy(() -> Keys.moodIn(second.memory(), "loadout")).hasMessageContaining("(Mood) clashes with");
        second.world().close();
    }
}
