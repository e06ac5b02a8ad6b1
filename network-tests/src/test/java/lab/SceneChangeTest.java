package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.MemoryKey;
import dev.scenewire.Root;
import dev.scenewire.SceneHold;
import dev.scenewire.SceneObject;
import dev.scenewire.World;
import dev.scenewire.net.Reply;
import dev.scenewire.test.Conditions;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
        Root before = ann.root(Root.class);
        host.root(Root.class).memory().set(round, 3);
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
    void keptObjectStaysTheSameInstanceAndLosesItsReferencesIntoTheOldScene() {
        start(DEFAULTS);
        FoyerRoot foyer = host.root(FoyerRoot.class);
        Team rival = foyer.spawnTeam(foyer.bench().object(), null, made -> {});
        Team local = foyer.createTeam(null);
        host.keepAcrossScenes(rival.object());
        host.keepAcrossScenes(local.object());
        for (Team each : List.of(team, local)) {
            each.gold = 7;
            each.guide = foyer.usher();
            each.rival = rival;
            each.friends.addAll(List.of(foyer.usher(), rival));
            each.debts.put(foyer.usher(), 1);
            each.debts.put(rival, 2);
            each.contact = foyer.usher();
            each.seat = foyer.bench().object();
            each.home = foyer;
            each.ally = rival;
        }
        net.settle();
        Team anns = ann.find("team").get(Team.class);
        anns.plan = 4;
        host.changeScene(FieldRoot.SCENE);
        assertSettlesInAgreement();

        for (Team each : List.of(team, local, anns)) {
            assertThat(each.isDestroyed()).isFalse();
            assertThat(each.gold).isEqualTo(7);
            assertThat(Arrays.asList(each.guide, each.contact, each.seat, each.home))
                    .containsOnlyNulls();
            assertThat(each.friends).containsExactly(null, each.rival);
            assertThat(each.debts).containsOnlyKeys(each.rival);
            assertThat(each.rival.object().parent()).isNull();
            assertThat(each.root()).isInstanceOf(FieldRoot.class);
        }
        assertThat(team.ally).isSameAs(rival);
        assertThat(team.plan).isEqualTo(4);
        assertThat(anns.isOwner()).isTrue();
        assertThat(journal(ann))
                .contains("team: guide null")
                .doesNotContain("team: destroyed", "team: connected", "team: joined Ann");
    }

    @Test
    void keptObjectComesIntoViewWhenWhatHidItGoes() {
        start(DEFAULTS);
        FoyerRoot foyer = host.root(FoyerRoot.class);
        host.network().visibility().setRule(foyer.bench().object(), player -> player == playerOf(ann));
        host.keepAcrossScenes(foyer.spawnTeam(foyer.bench().object(), null, made -> made.gold = 5)
                .object());
        net.settle();
        assertThat(all(bob, Team.class)).hasSize(1);
        host.changeScene(FieldRoot.SCENE);
        assertSettlesInAgreement();

        assertThat(all(bob, Team.class)).extracting(each -> each.gold).containsExactlyInAnyOrder(100, 5);
    }

    @Test
    void clientKeepsItsOwnProductsAndTheHostDecidesForSharedOnes() {
        start(DEFAULTS);
        FoyerRoot foyer = host.root(FoyerRoot.class);
        foyer.spawnTeam(foyer.bench().object(), null, made -> {});
        net.settle();
        SceneObject shared = ann.find("Bench/team");
        SceneObject own = ann.root(FoyerRoot.class).createTeam(shared).object();
        ann.keepAcrossScenes(shared);
        ann.keepAcrossScenes(own);
        host.changeScene(FieldRoot.SCENE);
        assertSettlesInAgreement();

        assertThat(shared.isDestroyed()).isTrue();
        assertThat(ann.objects()).contains(own);
    }

    @Test
    void onlyProductsThatFitEverySceneCanBeKept() {
        LabRoot lab = LabRoot.load(STRICT);
        try (World world = lab.world()) {
            assertThatThrownBy(() -> world.keepAcrossScenes(lab.createHero(null).object()))
                    .hasMessageContainingAll("lab.Hero", "extend Behaviour");
            assertThatThrownBy(() -> world.keepAcrossScenes(lab.statue().object()))
                    .hasMessageContaining("Statue is part of a scene or a prefab");

            SceneObject pouch = lab.createPouch(null).object();
            world.keepAcrossScenes(pouch);
            world.changeScene(FieldRoot.SCENE);
            Hero late = lab.createHero(pouch);
            assertThatThrownBy(() -> world.changeScene(FieldRoot.SCENE)).hasMessageContaining("lab.Hero");
            world.tick(1);
            assertThat(late.isDestroyed()).isTrue();
            assertThat(pouch.isDestroyed()).isFalse();
        }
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

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void keptObjectIsNeverDrawnAtItsPlaceInTheOtherScene(long seed) {
        net.withSeed(seed).withConditions(SessionTest.POOR);
        start(DEFAULTS);
        team.x = 1;
        net.settle();
        host.sceneChanged().subscribe(team, root -> team.x = 500);
        host.changeScene(FieldRoot.SCENE);
        for (int tick = 0; tick < 90; tick++) {
            net.tick();
            bob.preRender();
        }

        assertThat(teamOn(bob).drawn).containsExactly("FoyerRoot 1.0", "FieldRoot 500.0");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void keptObjectIsPredictedOnInASceneThatRewinds(boolean datagrams) {
        net.withDatagrams(datagrams).withConditions(Duel.CLEAN_LINE);
        start(DEFAULTS);
        Walker walker = host.root(FoyerRoot.class).spawnWalker(null, playerOf(ann), made -> {});
        host.keepAcrossScenes(walker.object());
        net.advance(2);
        Walker own = all(ann, Walker.class).get(0);
        own.speed = 1;
        net.advance(1);
        host.changeScene(FieldRoot.SCENE);
        net.advance(0.1);
        teamOn(ann).tell(1);
        net.advance(2);
        long corrections = ann.network().corrections();
        own.speed = 2;
        net.advance(2);

        assertThat(walker.speed).isEqualTo(own.speed);
        assertThat(own.distance).isGreaterThan(walker.distance);
        assertThat(ann.network().corrections()).isEqualTo(corrections);
        assertThat(calls(host)).containsExactly(1);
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
    void clientThatHoldsStaysInItsSceneAndMissesNothing() {
        start(DEFAULTS);
        SceneHold hold = ann.holdSceneChange();
        host.changeScene(FieldRoot.SCENE);
        net.settle();
        for (int second = 0; second < 60; second++) {
            usherOn(host).announce(second);
            team.gold = second;
            net.advance(1);
        }
        assertThat(ann.root(FoyerRoot.class).usher().isDestroyed()).isFalse();
        assertThat(teamOn(ann).gold).isEqualTo(100);
        assertThat(journal(host)).contains("field: loaded Bob").doesNotContain("field: loaded Ann");

        hold.close();
        hold.close();
        assertSettlesInAgreement();
        assertThat(calls(ann)).hasSize(60).isEqualTo(calls(bob));
        assertThat(journal(host)).containsExactly("field: loaded Ann");
    }

    @Test
    void holdFromTheNewScenesStartDelaysOnlyOnPlayerLoaded() {
        start(DEFAULTS.withPlayingHost(true));
        List<SceneHold> holds = new ArrayList<>();
        Stream.of(host, ann).forEach(world -> Journal.of(world).onStart = usher -> holds.add(world.holdSceneChange()));
        host.changeScene(FieldRoot.SCENE);
        assertSettlesInAgreement();
        assertThat(journal(host)).filteredOn(line -> line.contains("loaded")).containsExactly("field: loaded Bob");

        holds.forEach(SceneHold::close);
        net.settle();
        assertThat(journal(host)).containsExactly("field: loaded Player 0", "field: loaded Ann");
    }

    @Test
    void hostsOwnHoldDelaysTheChange() {
        start(DEFAULTS);
        try (SceneHold unused = host.holdSceneChange()) {
            host.changeScene(FieldRoot.SCENE);
            net.settle();
            assertThat(host.root(FieldRoot.class)).isNull();
        }
        net.settle();
        assertThat(bob.root(FieldRoot.class)).isNotNull();
    }

    @Test
    void clientThatNeverFinishesLoadingHoldsUpNobodyAndIsDropped() {
        start(DEFAULTS.withMaxPauseSeconds(40));
        ann.holdSceneChange();
        for (int change = 0; change < 45; change++) {
            host.changeScene(change % 2 == 0 ? FieldRoot.SCENE : FoyerRoot.SCENE);
            net.advance(1);
        }

        net.assertAgreed();
        assertThat(journal(host)).filteredOn("field: loaded Bob"::equals).hasSize(23);
        assertThat(ann.network().disconnect()).hasToString("TIMED_OUT: it held a change of scene for 40.0 s");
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
                Stream.of(host, ann).forEach(world -> old.add(new WeakReference<>(world.root(Root.class))));
            }
            host.changeScene(change % 2 == 0 ? FieldRoot.SCENE : FoyerRoot.SCENE);
            net.tick();
        }
        assertSettlesInAgreement();
        System.gc();

        assertThat(old).hasSize(1998).allSatisfy(root -> assertThat(root.get()).isNull());
    }
}
