package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.MemoryKey;
import dev.scenewire.Root;
import dev.scenewire.SceneObject;
import dev.scenewire.World;
import dev.scenewire.net.Reply;
import dev.scenewire.test.Conditions;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SceneChangeTest extends FoyerTest {
    @Test
    void offlineWorldChangesAtTheEndOfTheTickAndStartsAsANewSessionDoes() {
        FoyerRoot foyer = FoyerRoot.load(STRICT);
        try (World world = foyer.world()) {
            world.tick(1);
            List<String> fresh = journal(world);
            world.changeScene(FieldRoot.SCENE);
            assertThat(world.root(FoyerRoot.class)).isSameAs(foyer);
            world.tick(1);

            assertThat(fresh)
                    .containsExactly(
                            "foyer: start",
                            "foyer: spawned",
                            "foyer: joined Player 0",
                            "foyer: connected",
                            "foyer: loaded Player 0");
            assertThat(journal(world))
                    .containsExactly(
                            "foyer: destroyed",
                            "field: start",
                            "field: spawned",
                            "field: joined Player 0",
                            "field: connected",
                            "field: loaded Player 0");
            assertThat(world.root(FoyerRoot.class)).isNull();
            assertThat(world.objects()).extracting(SceneObject::name).containsExactly("Dummy", "Post");
            assertThat(world.time()).isEqualTo(2);
            assertThat(foyer.usher().root())
                    .as("the root of a destroyed behaviour")
                    .isSameAs(foyer);
            assertThatThrownBy(() -> foyer.createTeam(null))
                    .hasMessageContaining("The scene of this FoyerRoot has ended");
        }
    }

    @Test
    void everyoneFollowsAndOnlyTheNewSceneIsToldOfThePlayers() {
        start(DEFAULTS);
        List<Root> roots = new ArrayList<>();
        ann.sceneChanged().subscribe(teamOn(ann), roots::add);
        host.changeScene(FieldRoot.SCENE);
        assertSettlesInAgreement();

        assertThat(journal(host))
                .containsExactly(
                        "foyer: destroyed",
                        "field: start",
                        "field: spawned",
                        "field: joined Ann",
                        "field: joined Bob",
                        "field: loaded Ann",
                        "field: loaded Bob");
        assertThat(journal(ann))
                .containsExactly(
                        "foyer: destroyed",
                        "field: start",
                        "field: joined Ann",
                        "field: joined Bob",
                        "field: spawned",
                        "field: connected");
        assertThat(roots).containsExactly(ann.root(FieldRoot.class));
    }

    @Test
    void memoryTheLogAndTheClockCarryOn() {
        start(DEFAULTS);
        MemoryKey<Integer> round = MemoryKey.synced("round", 0);
        Root before = ann.root();
        host.root().memory().set(round, 3);
        double time = ann.network().time();
        host.changeScene(FieldRoot.SCENE);
        assertSettlesInAgreement();

        Root now = ann.root(FieldRoot.class);
        assertThat(now.memory()).isSameAs(before.memory());
        assertThat(now.memory().get(round)).isEqualTo(3);
        assertThat(now.log()).isSameAs(before.log());
        assertThat(now.translations()).isSameAs(before.translations());
        assertThat(ann.network().time()).isGreaterThan(time);
    }

    @Test
    void changingToTheSameSceneRestartsIt() {
        start(DEFAULTS);
        Usher first = usherOn(ann);
        usherOn(host).gold = 1;
        host.root(FoyerRoot.class).bench().destroy();
        net.settle();
        host.changeScene(FoyerRoot.SCENE);
        assertSettlesInAgreement();

        assertThat(first.isDestroyed()).isTrue();
        assertThat(usherOn(ann).gold).isEqualTo(100);
        assertThat(ann.find("Bench")).isNotNull();
    }

    @Test
    void clientCannotChangeTheScene() {
        start(DEFAULTS);

        assertThatThrownBy(() -> ann.changeScene(FieldRoot.SCENE))
                .hasMessageStartingWith("changeScene() is for the host");
    }

    @Test
    void callsOfBothScenesArriveInOrderAndWhatOnDestroyMakesGoesWithTheScene() {
        start(DEFAULTS);
        FoyerRoot foyer = host.root(FoyerRoot.class);
        Journal.of(host).onDestroy = usher -> {
            usher.announce(2);
            foyer.spawnTeam(null, null, made -> {});
        };
        Journal.of(host).onStart = usher -> usher.announce(3);
        foyer.usher().announce(1);
        host.changeScene(FieldRoot.SCENE);
        assertSettlesInAgreement();
        Journal.of(host).onDestroy = usher -> {};

        assertThat(calls(ann)).containsExactly(1, 2, 3);
        assertThat(all(ann, Team.class)).hasSize(1);
    }

    @Test
    void callForTheOldSceneNeverReachesTheNext() {
        net.withConditions(Conditions.perfect().withLatency(0.2));
        start(DEFAULTS);
        host.changeScene(FoyerRoot.SCENE);
        net.tick();
        usherOn(ann).tell(1);
        List<Object> endings = endingsOf(usherOn(ann).echo(2));
        teamOn(ann).tell(3);
        assertSettlesInAgreement();

        assertThat(calls(host)).containsExactly(3);
        assertThat(endings).containsExactly(Reply.Reason.OBJECT_GONE);
    }

    @Test
    void joinerIsTakenToTheHostsSceneAndGetsWhatWasKeptFromAnEarlierOne() {
        start(DEFAULTS);
        host.changeScene(FieldRoot.SCENE);
        net.settle();
        entrance = AnnexRoot::join;
        World cy = beginToJoin(DEFAULTS.withPlayerName("Cy"));
        Pouch statue = cy.find("Statue").get(Pouch.class);
        assertSettlesInAgreement();

        assertThat(statue.isDestroyed()).isTrue();
        assertThat(journal(cy))
                .filteredOn(line -> line.startsWith("field"))
                .containsExactly(
                        "field: start",
                        "field: joined Ann",
                        "field: joined Bob",
                        "field: joined Cy",
                        "field: spawned",
                        "field: connected");
        assertThat(teamOn(cy).owner()).hasToString("Ann");
        assertThat(journal(host)).endsWith("field: loaded Cy");
    }

    @Test
    void joinerThroughTheHostsSceneKeepsItsRootAndItsEarlyCalls() {
        start(DEFAULTS);
        host.changeScene(FieldRoot.SCENE);
        net.settle();
        usherOn(host).gold = 9;
        entrance = FieldRoot::join;
        World cy = beginToJoin(DEFAULTS);
        Usher usher = usherOn(cy);
        List<Object> endings = endingsOf(usher.echo(5));
        entrance = FoyerRoot::join;
        List<Object> elsewhere = endingsOf(usherOn(beginToJoin(DEFAULTS)).echo(6));
        assertSettlesInAgreement();

        assertThat(usher.gold).isEqualTo(9);
        assertThat(endings).containsExactly(5);
        assertThat(elsewhere).containsExactly(Reply.Reason.OBJECT_GONE);
        assertThat(calls(host)).containsExactly(5);
    }

    @Test
    void clientThatLacksTheHostsSceneIsToldWhich() {
        try (RawHost raw = new RawHost(DEFAULTS, STRICT, false)) {
            Bytes.of(RawClient.HELLO_AGAIN).text("MoonRoot").sendTo(raw.connection);

            assertThat(raw.tick(0.1f))
                    .hasToString("MISMATCH: the host runs MoonRoot, and the client's project links no such scene");
        }
    }

    @Test
    void clientWithAnotherBuildOfTheNextSceneIsToldWhich() {
        try (RawHost raw = new RawHost(DEFAULTS, STRICT)) {
            RawHost.welcome()
                    .varints(RawHost.SCENE, 1)
                    .text("FieldRoot")
                    .fixed(1)
                    .fixed(2)
                    .sendTo(raw.connection);

            assertThat(raw.tick(0.1f))
                    .hasToString("MISMATCH: the scene of FieldRoot or one of its prefabs differs from the host's");
        }
    }

    @Test
    void thousandChangesLeaveNothingOfTheOldScenes() {
        net.withAudit(false);
        start(PATIENT);
        List<WeakReference<Object>> old = new ArrayList<>();
        for (int change = 0; change < 1000; change++) {
            Usher usher = usherOn(host);
            team.guide = usher;
            host.schedule(usher, 1e6f, () -> {});
            host.network().visibility().setRule(usher.object(), player -> true);
            host.network().give(usher.object(), playerOf(bob));
            usherOn(ann).echo(change);
            if (change > 0) {
                Stream.of(host, ann).forEach(world -> old.add(new WeakReference<>(world.root())));
            }
            host.changeScene(change % 2 == 0 ? FieldRoot.SCENE : FoyerRoot.SCENE);
            net.tick();
        }
        assertSettlesInAgreement();
        System.gc();

        assertThat(old).hasSize(1998).allSatisfy(root -> assertThat(root.get()).isNull());
    }

    @Test
    void sceneThatPassesALimitIsNotEnteredAndThePresentOneGoesOn() {
        start(DEFAULTS.withMaxCollectionSize(2));
        host.changeScene(CrowdRoot.SCENE);

        assertThatThrownBy(net::tick).hasMessageContaining("would have 3 items, and the limit is 2");
        join("Cy");
        assertSettlesInAgreement();
        assertThat(usherOn(ann).isDestroyed()).isFalse();
    }
}
