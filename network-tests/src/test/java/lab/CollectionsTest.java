package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.net.SyncList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CollectionsTest extends SessionTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void everyWayToChangeOneActsAsOnAPlainCollectionAndReachesTheClient(int seed) {
        start();
        Random random = new Random(seed);
        List<String> list = new ArrayList<>();
        Map<String, Point> map = new LinkedHashMap<>();
        Set<Samples.Mood> set = new LinkedHashSet<>(host.samples().moods);
        for (int step = 0; step < 1500; step++) {
            long choice = random.nextLong();
            List.of(list, host.hero().items).forEach(each -> change(each, new Random(choice)));
            List.of(map, host.hero().camps).forEach(each -> change(each, new Random(choice)));
            List.of(set, host.samples().moods).forEach(each -> change(each, new Random(choice)));
            if (random.nextInt(6) == 0) {
                net.tick();
                assertThat(ann.hero().items).isEqualTo(list);
                assertThat(List.copyOf(ann.hero().camps.entrySet())).isEqualTo(List.copyOf(map.entrySet()));
                assertThat(List.copyOf(ann.samples().moods)).isEqualTo(List.copyOf(set));
            }
        }
    }

    @Test
    void withoutAuthorityEveryWayToChangeOneEndsAndChangesNothing() {
        start();
        host.hero().items.addAll(List.of("5", "3", "4", "1"));
        host.hero().camps.putAll(Map.of("1", new Point(1, 1), "2", new Point(2, 2)));
        net.settle();
        Random random = new Random(1);
        for (int step = 0; step < 500; step++) {
            change(ann.hero().items, random);
            change(ann.hero().camps, random);
            change(ann.samples().moods, random);
        }

        assertSettlesInAgreement();
        assertThat(logged()).hasSize(3);
    }

    static void change(List<String> list, Random random) {
        String item = "" + random.nextInt(10);
        int at = random.nextInt(list.size() + 1);
        switch (list.size() == at ? random.nextInt(3) : random.nextInt(12)) {
            case 0 -> list.add(item);
            case 1 -> list.add(at, item);
            case 2 -> list.addAll(at, List.of(item, "a", "b"));
            case 3 -> list.set(at, item);
            case 4 -> list.remove(at);
            case 5 -> list.remove(item);
            case 6 -> list.removeIf(item::equals);
            case 7 -> list.subList(at, Math.min(list.size(), at + 3)).clear();
            case 8 -> list.sort(null);
            case 9 -> list.replaceAll(each -> each.equals("a") ? item : each);
            case 10 -> list.listIterator(at).add(item);
            default -> Collections.swap(list, 0, at);
        }
    }

    static void change(Map<String, Point> map, Random random) {
        String key = "" + random.nextInt(10);
        Point value = new Point(random.nextInt(3), 0);
        switch (random.nextInt(14)) {
            case 0 -> map.remove(key);
            case 1 -> map.keySet().remove(key);
            case 2 -> map.values().removeIf(value::equals);
            case 3 -> map.replaceAll((each, before) -> each.equals(key) ? value : before);
            case 4 -> map.merge(key, value, (before, now) -> null);
            case 5 -> map.computeIfAbsent(key, each -> value);
            case 6 -> map.clear();
            case 7 -> map.put(key, null);
            default -> map.put(key, value);
        }
    }

    private static void change(Set<Samples.Mood> set, Random random) {
        Samples.Mood mood = Samples.Mood.values()[random.nextInt(2)];
        switch (random.nextInt(6)) {
            case 0 -> set.remove(mood);
            case 1 -> set.retainAll(List.of(mood));
            case 2 -> set.clear();
            default -> set.add(mood);
        }
    }

    @Test
    void changeToALongListTravelsAsOneOperation() {
        start();
        host.hero().items.addAll(Collections.nCopies(1000, "stone"));
        net.settle();
        long before = net.traffic().byMember().get("Hero.items");
        host.hero().items.set(500, "gem");
        assertSettlesInAgreement();

        assertThat(net.traffic().byMember().get("Hero.items") - before).isEqualTo(8);
    }

    @Test
    void operationThatWaitsWhileAClientJoinsIsAppliedOnce() {
        start();
        LabRoot cy = net.join();
        host.hero().items.add("rope");
        net.settle();

        assertThat(List.of(ann.hero().items, cy.hero().items)).containsOnly(new SyncList<>(List.of("rope")));
    }

    @Test
    void hostVetoesAnOwnersOperations() {
        start();
        ann.hero().notes.add("kind");
        net.settle();
        ann.hero().notes.add("rude");
        assertSettlesInAgreement();

        assertThat(ann.hero().notes).containsExactly("kind");
    }

    @Test
    void ownersCollectionCannotOutgrowAMessage() {
        net.withSettings(DEFAULTS.withMaxMessageBytes(1024));
        start();
        for (int i = 0; i < 5; i++) {
            ann.hero().notes.add("x".repeat(300));
            assertSettlesInAgreement();
        }

        assertThat(ann.hero().notes).hasSize(3);
        assertThat(logged()).singleElement().asString().contains("Hero.notes was undone", "1024");
    }

    @Test
    void ownersValuePastTheLimitFailsThereAndIsTakenBack() {
        start();
        ann.hero().motto = "x".repeat(70_000);

        assertThatThrownBy(net::tick).hasMessageContaining("70043 bytes and the limit is 65536");
        assertSettlesInAgreement();
        assertThat(ann.hero().motto).isEmpty();
    }

    @Test
    void growingPastTheLimitFailsAtTheWriter() {
        net.withSettings(DEFAULTS.withMaxCollectionSize(2));
        start();
        ann.hero().notes.addAll(List.of("a", "b"));
        Hero overfull = host.createHero(null);
        overfull.items.addAll(List.of("a", "b", "c"));

        assertThatThrownBy(() -> ann.hero().notes.add("c"))
                .hasMessageStartingWith("Hero.notes would have 3 items, and the limit is 2");
        assertThatThrownBy(() -> network(host).spawn(overfull.object()))
                .hasMessageStartingWith("Hero.items would have 3");
        assertSettlesInAgreement();
    }

    @Test
    void destroyedKeysNeitherCollideNorLinger() {
        start();
        List<Hero> foes = List.of(spawnHero(null), spawnHero(null));
        host.hero().foes.addAll(foes);
        host.hero().foes.add(host.knight());
        net.settle();
        foes.forEach(Hero::destroy);
        net.settle();
        LabRoot cy = join("Cy");
        assertThat(cy.hero().foes).containsExactly(cy.knight());

        host.hero().foes.removeIf(Hero::isDestroyed);
        assertSettlesInAgreement();
        assertThat(ann.hero().foes).containsExactly(ann.knight());
    }

    @Test
    void hookRunsInAPlainUnitTest() {
        List<Integer> sizes = new ArrayList<>();
        Hero hero = new Hero() {
            @Override
            void onItemsChanged() {
                sizes.add(items.size());
            }
        };
        hero.items.addAll(List.of("a", "b"));
        hero.items.clear();
        hero.items.clear();

        assertThat(sizes).containsExactly(2, 0);
    }
}
