package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.Player;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ObjectsTest extends SessionTest {
    @Test
    void spawnBringsChildrenSlotsParentAndOwner() {
        start();
        Hero hero = host.createHero(host.statue().object());
        hero.x = 4;
        hero.pouch.coins = 3;
        network(host).spawn(hero.object(), seatOf(ann));
        assertSettlesInAgreement();

        Hero twin = ann.world().find("Statue/hero").get(Hero.class);
        assertThat(List.of(twin.x, twin.pouch.coins, twin.isOwner(), twin.pouch.isOwner()))
                .containsExactly(4f, 3, true, true);
        assertThat(bob.world().find("Statue/hero/Shadow").owner()).isSameAs(playerOn(bob, ann));
        assertThat(hero.isOwner()).isFalse();
    }

    @Test
    void productThatIsNotSpawnedIsLocalOnAnyPeer() {
        start();
        Hero own = bob.createHero(null);
        own.drink(5);
        own.destroy();
        assertSettlesInAgreement();

        assertThat(List.of(own.health, own.isOwner(), own.isDestroyed())).containsExactly(55, true, true);
        assertThat(host.diary().take()).isEmpty();
    }

    @Test
    void referenceToAProductResolvesOnceThatIsSpawned() {
        start();
        Hero later = host.createHero(null);
        host.hero().target = later;
        host.hero().foes.add(later);
        host.samples().anyone = host.createPouch(null);
        net.settle();
        assertThat(ann.hero().target).isNull();

        network(host).spawn(later.object());
        network(host).spawn(host.samples().anyone.object());
        net.settle();
        assertThat(ann.samples().anyone.object()).isSameAs(ann.world().find("pouch"));
        assertThat(ann.hero().target).isSameAs(spawnedOn(ann).get(0));
        assertThat(ann.hero().foes).containsExactly(ann.hero().target);
    }

    @Test
    void childDestroyedBeforeTheSpawnNeverAppears() {
        start();
        Hero hero = host.createHero(null);
        hero.object().find("Shadow").destroy();
        net.tick();
        network(host).spawn(hero.object());
        assertSettlesInAgreement();

        assertThat(Stream.of(ann, join("Cy")).map(root -> root.world().find("hero/Shadow")))
                .containsOnlyNulls();
    }

    @Test
    void whatCannotBeSpawnedSaysWhy() {
        start();
        Hero local = host.createHero(null);
        Map<SceneObject, String> reasons = Map.of(
                host.hero().object(), "it is shared already",
                local.pouch.object(), "spawn the whole",
                host.createPouch(local.object()).object(), "its parent is not shared",
                ann.createHero(null).object(), "another world");

        reasons.forEach((object, reason) ->
                assertThatThrownBy(() -> network(host).spawn(object)).hasMessageContaining(reason));
        assertThatThrownBy(() -> network(ann).spawn(ann.createHero(null).object()))
                .hasMessageContaining("is for the host");
        assertThatThrownBy(() ->
                        network(host).give(host.hero().object(), network(ann).localPlayer()))
                .hasMessage("Ann is not one of this world's players");
        assertSettlesInAgreement();
    }

    @Test
    void spawningPastTheLimitFailsOnTheHost() {
        net.withSettings(DEFAULTS.withMaxSpawnedObjects(1));
        start();
        network(host).spawn(host.createPouch(null).object());

        assertThatThrownBy(() -> network(host).spawn(host.createPouch(null).object()))
                .hasMessageContaining("the limit is 1");
    }

    @Test
    void clientCannotDestroyASharedObject() {
        start();
        ann.hero().destroy();
        ann.statue().destroy();
        assertSettlesInAgreement();

        assertThat(logged()).singleElement().asString().contains("destroy() left Hero in place");
    }

    @Test
    void ownershipIsRequestedOnlyWithTheGamesConsentAndCanBeDropped() {
        start();
        network(bob).request(bob.hero().object());
        net.settle();
        assertThat(bob.hero().isOwner()).isFalse();

        host.hero().generous = true;
        network(bob).request(bob.hero().object());
        net.settle();
        network(ann).release(ann.hero().object());
        network(bob).release(bob.hero().object());
        assertSettlesInAgreement();

        assertThat(Stream.of(host, ann, bob).map(root -> root.diary().take()))
                .containsOnly(List.of("Hero: owner Ann>Bob", "Hero: owner Bob>null"));
        assertThat(host.world().find("Hero/Shadow").owner()).isNull();
        assertThat(host.hero().isOwner()).isTrue();
    }

    @Test
    void leavingOwnersObjectsAreDestroyedOrComeBack() {
        start();
        Hero goes = spawnHero(seatOf(ann));
        Hero stays = spawnHero(seatOf(ann));
        network(host).setDestroyedWithOwner(stays.object(), false);
        network(host).give(host.statue().object(), seatOf(ann));
        network(host).setDestroyedWithOwner(host.statue().object(), true);
        settleAndForget();
        ann.world().close();
        net.settle();
        net.assertAgreed();

        assertThat(Stream.of(goes, stays, host.hero(), host.statue()).map(Behaviour::isDestroyed))
                .containsExactly(true, false, false, true);
        assertThat(bob.diary().take())
                .containsExactly("Hero: owner Ann>null", "hero: owner Ann>null", "left Ann LEFT", "hero: destroyed");
        assertThat(logged()).isEmpty();
    }

    @Test
    void sameCodeRunsOfflineWithOnePlayer() {
        LabRoot alone = LabRoot.load(WorldSettings.defaults().withRethrow(true));
        alone.diary().take();
        alone.world().tick(0.1f);
        Hero hero = alone.createHero(null);
        network(alone).spawn(hero.object(), network(alone).localPlayer());
        hero.x = 2;
        hero.drink(1);
        hero.whisper("hi");
        hero.look.x = 1;
        alone.world().tick(0.1f);

        assertThat(alone.diary().take())
                .containsExactly(
                        "joined Player 0",
                        "connected",
                        "hero: start at 50",
                        "hero: owner null>Player 0",
                        "hero: x 0.0>2.0",
                        "hero: health 50>51",
                        "hero: cheer drank at 51 by Player 0",
                        "hero: drink by Player 0",
                        "hero: whisper hi",
                        "hero: look (0.0, 0.0)>(1.0, 0.0)");
    }

    @Test
    void playingHostIsAPlayerAndAnOwner() {
        host = net.host(DEFAULTS.withPlayingHost(true).withPlayerName("Hal"));
        ann = join("Ann");
        Hero hero = spawnHero(network(host).localPlayer());
        hero.x = 3;
        network(host).give(host.hero().object(), seatOf(ann));
        network(host).release(host.hero().object());
        net.settle();
        assertThat(ann.hero().isOwner()).isTrue();

        assertThat(network(ann).players()).map(Player::name).containsExactly("Hal", "Ann");
        assertThat(spawnedOn(ann).get(0).owner().isHost()).isTrue();
        assertThat(spawnedOn(ann).get(0).x).isEqualTo(3);
    }
}
