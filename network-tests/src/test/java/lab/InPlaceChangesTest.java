package lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InPlaceChangesTest extends PackSession {
    @BeforeEach
    void begin() {
        net.withAudit(false);
        startWithPack();
    }

    @Test
    void changeInsideAFieldArrives() {
        truth.bag.items.add("sword");
        assertEverywhere(pack -> pack.bag, "sword");
    }

    @Test
    void changeBesideAReferenceArrives() {
        truth.loot = new Pack.Loot(host.knight(), new Bag());
        net.settle();
        truth.loot.bag().items.add("gem");
        assertEverywhere(pack -> pack.loot, "Loot[from=Knight, bag=gem]");
    }

    @Test
    void changeInsideAnItemTravelsAloneAndRunsTheHookOnce() {
        IntStream.range(0, 1000).forEach(i -> truth.bags.add(new Bag("stone")));
        net.settle();
        Stream.of(truth, theirs).forEach(pack -> pack.heard.clear());
        long before = net.traffic().byMember().get("Pack.bags");
        truth.bags.get(500).items.add("gem");

        assertEverywhere(pack -> pack.bags.get(500), "stone+gem");
        assertThat(net.traffic().byMember().get("Pack.bags") - before).isLessThan(20);
        assertThat(List.of(truth.heard.size(), theirs.heard.size())).containsOnly(1);
    }

    @Test
    void oneInstanceInSeveralPlacesChangesInAll() {
        Bag shared = new Bag("a");
        truth.bags.addAll(List.of(shared, new Bag("b"), shared));
        net.settle();
        shared.items.set(0, "c");
        assertEverywhere(pack -> pack.bags, "[c, b, c]");
    }

    @Test
    void changeInsideAKeyArrivesAndTheKeyCanStillBeFound() {
        Bag key = new Bag("a");
        truth.kinds.addAll(List.of(key, new Bag("b")));
        net.settle();
        key.items.add("c");

        assertEverywhere(pack -> pack.kinds, "[a+c, b]");
        assertEverywhere(pack -> pack.kinds.contains(new Bag("a", "c")), "true");
    }

    @Test
    void ownersChangeInsideAValueArrives() {
        mine.shelves.put("top", new Bag());
        net.settle();
        mine.shelves.get("top").items.add("jar");
        assertEverywhere(pack -> pack.shelves, "{top=jar}");
    }

    @Test
    void changeWithoutAuthorityIsUndone() {
        mine.shelves.put("top", new Bag("jar"));
        truth.bags.add(new Bag("a"));
        net.settle();
        truth.shelves.get("top").items.clear();
        theirs.bags.get(0).items.clear();
        mine.shelves.put("low", new Bag("pot"));

        assertEverywhere(pack -> pack.shelves + " " + pack.bags, "{top=jar, low=pot} [a]");
    }

    @Test
    void removingManyItemsTakesOnePassAndOneHook() {
        host.hero()
                .items
                .addAll(IntStream.range(0, 60_000).mapToObj(String::valueOf).toList());
        settleAndForget();
        host.hero().items.removeIf(item -> item.hashCode() % 2 == 0);

        assertSettlesInAgreement();
        assertThat(bob.hero().items).hasSize(30_000);
        assertThat(host.diary().take()).hasSize(1);
    }

    @Test
    void recordWhoseEqualsIgnoresAComponentStillArrives() {
        truth.held = new Pack.Stack("arrow", 1);
        truth.stacks.add(truth.held);
        net.settle();
        truth.held = new Pack.Stack("arrow", 5);
        truth.stacks.set(0, truth.held);
        assertEverywhere(pack -> pack.held.count() + " " + pack.stacks.get(0).count(), "5 5");
    }

    @Test
    void ownersChangeInPlaceArrivesBeforeItsRelease() {
        mine.shelves.put("top", new Bag());
        net.settle();
        mine.shelves.get("top").items.add("jar");
        network(ann).release(mine.object());
        assertEverywhere(pack -> pack.shelves + " " + pack.owner(), "{top=jar} null");
    }
}
