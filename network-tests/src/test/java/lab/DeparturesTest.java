package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.SceneObject;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of references to a player who has left and to an object that is destroyed. */
class DeparturesTest extends PackSession {
    @Test
    void departedPlayerLeavesSetsAndMapsAfterTheHooks() {
        startWithPack();
        LabRoot cy = join("Cy");
        truth.friends.addAll(List.of(seatOf(cy), seatOf(bob)));
        truth.leader = seatOf(cy);
        net.settle();
        List<Boolean> inHook = new ArrayList<>();
        host.diary().onLeaving = player -> inHook.add(truth.friends.contains(player));
        bob.diary().onLeaving = player -> inHook.add(theirs.friends.contains(player));
        Stream.of(truth, theirs).forEach(pack -> pack.heard.clear());
        cy.world().close();

        assertEverywhere(pack -> pack.friends, "[Bob]");
        assertThat(inHook).containsExactly(true, true);
        assertThat(List.of(truth.heard, theirs.heard)).containsOnly(List.of("friends [Bob]"));
        assertThat(Stream.of(mine, theirs, packOn(join("Late"))).map(pack -> pack.leader))
                .containsOnlyNulls();
    }

    @Test
    void destroyedObjectReadsTheSameOnEarlyAndLateClients() {
        startWithPack();
        Hero doomed = spawnHero(null);
        net.settle();
        Hero seen = spawnedOn(ann).get(1);
        truth.gifts.put(doomed, new Bag("a"));
        truth.gifts.put(host.knight(), new Bag("b"));
        truth.loot = new Pack.Loot(doomed, new Bag("c"));
        mine.wishes.add(seen);
        mine.picked.add(seen);
        mine.slots.put("hand", seen);
        net.settle();
        doomed.destroy();

        assertEverywhere(pack -> pack.gifts + " " + pack.picked, "{Knight=b} []");
        assertThat(Stream.of(mine, theirs, packOn(join("Late")))
                        .map(pack -> pack.loot + " " + pack.wishes + " " + pack.slots))
                .containsOnly("Loot[from=null, bag=c] [null] {hand=null}");
    }

    @Test
    void refusedPlayerLeavesTheMapThatItWasPutIn() {
        start();
        host.diary().password = "secret";
        host.diary().onAsking = player -> host.hero().grudges.put(player, 1);
        join("Eve");

        assertThat(host.hero().grudges).isEmpty();
    }

    @Test
    void offlineWorldLosesTheKeyInTheTickThatDestroysIt() {
        LabRoot offline = LabRoot.load(WorldSettings.defaults().withRethrow(true));
        offline.world().tick(0.001f);
        Hero local = offline.createHero(null);
        offline.hero().foes.addAll(List.of(local, offline.knight()));
        local.destroy();
        offline.world().tick(0.001f);

        assertThat(offline.hero().foes).containsExactly(offline.knight());
    }

    /** Quadratic work would take minutes here, and recursion would overflow the stack. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void deepChainIsSpawnedAndGoesAtOnce(boolean withItsOwner) {
        net.withAudit(false);
        start();
        SceneObject top = host.createPouch(null).object();
        network(host).visibility().setRule(top, player -> player == seatOf(ann));
        network(host).spawn(top, seatOf(ann));
        SceneObject parent = top;
        for (int i = 0; i < 40_000; i++) {
            parent = host.createPouch(parent).object();
            if (i > 20_000) {
                network(host).visibility().setRule(parent, player -> true);
            }
            network(host).spawn(parent, seatOf(ann));
            network(host).setDestroyedWithOwner(parent, false);
        }
        net.advance(0.2);
        SceneObject seen = ann.world().find("pouch");
        if (withItsOwner) {
            ann.world().close();
        } else {
            top.destroy();
        }

        net.settle();
        net.assertAgreed();
        assertThat(seen.isDestroyed()).isTrue();
        assertThat(parent.isDestroyed()).isTrue();
    }

    @Test
    void hostStillHasALeaversEntryInTheOnDestroyOfTheirObject() {
        start();
        Player leaver = seatOf(bob);
        host.hero().grudges.put(leaver, 7);
        List<Integer> found = new ArrayList<>();
        spawnHero(leaver).onDestroying = () -> found.add(host.hero().grudges.get(leaver));
        bob.world().close();
        net.settle();

        assertThat(found).containsExactly(7);
        assertThat(host.hero().grudges).isEmpty();
    }
}
