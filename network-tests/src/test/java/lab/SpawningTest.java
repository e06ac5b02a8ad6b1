package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.SceneObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpawningTest extends PackSession {
    private static Pack packOf(Hero hero) {
        return hero.object().get(Pack.class);
    }

    private void inHostsOnStart(Consumer<Pack> action) {
        host.diary().onPacking = pack -> {
            if (pack.object().parent() == null) {
                action.accept(pack);
            }
        };
    }

    @Test
    void oneStepSetsSharesAndThenStartsOnEveryPeer() {
        start();
        List<Boolean> owned = new ArrayList<>();
        inHostsOnStart(pack -> owned.add(pack.isOwner()));
        truth = packOf(host.spawnHero(null, seatOf(ann), hero -> {
            assertThat(hero.root()).isSameAs(host);
            packOf(hero).bag = new Bag("map");
        }));
        assertSettlesInAgreement();

        assertThat(owned).containsExactly(false);
        assertThat(List.of(truth.heard, packOn(ann).heard, packOn(bob).heard))
                .containsOnly(List.of("start, owner Ann, map", "owner Ann", "spawned, owner Ann"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void callsAndChildrenOfOnStartReachEveryPeerOnce(boolean oneStep) {
        start();
        inHostsOnStart(pack -> {
            List<String> what = new ArrayList<>(List.of("rope"));
            host.spawnPouch(pack.object(), null, pouch -> pouch.coins = 1);
            network(host).spawn(host.createPouch(pack.object()).object(), seatOf(bob));
            pack.unpack(what);
            what.clear();
            pack.greet();

            host.hero().assign(new Duty(pack.object().get(Hero.class)));
        });
        truth = packOf(oneStep ? host.spawnHero(null, seatOf(ann), hero -> {}) : spawnHero(seatOf(ann)));
        assertSettlesInAgreement();

        assertThat(truth.heard)
                .containsOnlyOnce("unpack [rope]", "spawned, owner Ann")
                .doesNotContain("greet");
        assertThat(packOn(ann).heard).containsOnlyOnce("unpack [rope]", "greet", "spawned, owner Ann");
        assertThat(packOn(bob).heard).containsOnlyOnce("unpack [rope]").doesNotContain("greet");
        assertThat(packOn(bob).object().children())
                .map(SceneObject::name)
                .filteredOn("pouch"::equals)
                .hasSizeGreaterThanOrEqualTo(2);
        assertThat(bob.diary().take())
                .filteredOn(line -> line.contains("assign"))
                .singleElement()
                .asString()
                .contains("=hero");
    }

    @Test
    void productThatIsSpawnedLateStillBringsItsBroadcasts() {
        start();
        inHostsOnStart(pack -> {
            pack.unpack(List.of());
            pack.greet();
        });
        truth = packOf(host.createHero(null));
        net.advance(1);
        assertThat(truth.heard).endsWith("unpack []", "greet");

        network(host).spawn(truth.object());
        assertSettlesInAgreement();
        assertThat(packOn(bob).heard).containsOnlyOnce("unpack []");
    }

    @Test
    void failedSetupLeavesNothingBehind() {
        start();
        assertThatThrownBy(() -> host.spawnHero(null, null, hero -> hero.items.get(0)))
                .isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> ann.spawnHero(null, null, hero -> {})).hasMessageContaining("is for the host");
        assertSettlesInAgreement();

        assertThat(Stream.of(host, ann).flatMap(root -> spawnedOn(root).stream()))
                .isEmpty();
        assertThat(host.diary().take()).isEmpty();
    }

    @Test
    void sceneObjectsAreSpawnedOnceAlsoAcrossAResume() {
        net.withSettings(DEFAULTS.withResumeSeconds(10));
        start();
        net.drop(ann);
        net.advance(3);

        assertThat(network(ann).isConnected()).isTrue();
        assertThat(Stream.of(host, ann, bob).map(root -> root.diary().spawns)).containsOnly(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void auditNamesAnUnsyncedFieldThatWasSetBeforeTheSpawn(boolean oneStep) {
        start();
        Consumer<Hero> setup = hero -> {
            hero.health = 1;
            packOf(hero).weight = 2;
            packOf(hero).scratch = 3;
        };
        if (oneStep) {
            host.spawnHero(null, null, setup);
        } else {
            Hero hero = host.createHero(null);
            setup.accept(hero);
            network(host).spawn(hero.object());
        }

        assertThat(logged()).singleElement().asString().contains("Pack.weight was set before hero was spawned");
    }

    @Test
    void callsOfOnStartKeepTheirOrderOnClients() {
        start();
        inHostsOnStart(pack -> {
            host.hero().assign(new Duty(pack.object().get(Hero.class)));
            host.hero().wave();
        });
        spawnHero(null);
        net.settle();

        assertThat(bob.diary().take())
                .filteredOn(line -> line.startsWith("Hero"))
                .containsExactly("Hero: assign Duty[guarded=hero]", "Hero: wave by Player 0");
    }
}
