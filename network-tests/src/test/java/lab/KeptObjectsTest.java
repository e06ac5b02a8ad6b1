package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.SceneObject;
import dev.scenewire.World;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeptObjectsTest extends FoyerTest {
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
}
