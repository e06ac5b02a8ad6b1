package lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A collection of references costs what comes into view, and nothing for what leaves it. */
class RevealedReferencesTest extends SessionTest {
    private final Set<Hero> hidden = new HashSet<>();
    private final List<Hero> herd = new ArrayList<>();

    private void spawnHerd(int size) {
        start();
        for (int i = 0; i < size; i++) {
            Hero animal = spawnHero(null);
            animal.level = i % 10;
            network(host).visibility().setRule(animal.object(), player -> !hidden.contains(animal));
            herd.add(animal);
        }
    }

    private void setHidden(Hero animal, boolean hide) {
        if (hide) {
            hidden.add(animal);
        } else {
            hidden.remove(animal);
        }
        network(host).visibility().refresh(animal.object());
    }

    private long bytesToHideAndShowOne() {
        net.settle();
        long before = network(bob).stats().bytesReceived();
        for (boolean hide : new boolean[] {true, false}) {
            setHidden(herd.get(herd.size() / 2), hide);
            assertSettlesInAgreement();
        }
        return network(bob).stats().bytesReceived() - before;
    }

    @Test
    void oneObjectThatLeavesAndComesBackCostsAFewBytesInEachLargeCollection() {
        spawnHerd(300);
        long withoutCollections = bytesToHideAndShowOne();
        host.hero().followers.addAll(herd);
        host.hero().foes.addAll(herd);

        assertThat(bytesToHideAndShowOne() - withoutCollections).isBetween(1L, 40L);
    }

    @Test
    void objectThatIsSpawnedAfterItWasListedCostsOneItem() {
        spawnHerd(300);
        Hero late = host.createHero(null);
        host.hero().foes.add(late);
        host.hero().foes.addAll(herd);
        net.settle();
        long before = net.traffic().byMember().get("Hero.foes");

        network(host).spawn(late.object());
        assertSettlesInAgreement();

        assertThat(bob.hero().foes).hasSize(301);
        assertThat(net.traffic().byMember().get("Hero.foes") - before).isLessThan(40);
    }

    @Test
    void lastEntriesKeepTheirOrderWhenOneChangesAsTheirKeysAreSpawned() {
        start();
        Pack pack = spawnHero(null).object().get(Pack.class);
        Hero first = host.createHero(null);
        Hero second = host.createHero(null);
        pack.gifts.put(first, new Bag("first"));
        pack.gifts.put(second, new Bag());
        net.settle();

        network(host).spawn(first.object());
        network(host).spawn(second.object());
        pack.gifts.put(second, new Bag("second"));

        assertSettlesInAgreement();
        assertThat(PackSession.packOn(bob).gifts.values()).containsExactly(new Bag("first"), new Bag("second"));
    }

    @Test
    void fullSetMayReplaceItsDestroyedKeyManyTimesInOneNetworkTick() {
        host = net.host(DEFAULTS.withMaxCollectionSize(1).withTickRate(1));
        ann = join("Ann");
        bob = join("Bob");
        List<Hero> heroes = Stream.generate(() -> spawnHero(null)).limit(6).toList();
        net.settle();

        for (Hero hero : heroes) {
            host.hero().foes.add(hero);
            // A call flushes the changes, and this one reaches no client.
            host.hero().whisper("next");
            hero.destroy();
            host.world().tick(0.001f);
        }

        assertSettlesInAgreement();
    }

    /** The message holds two flushes, and the game must hear of the second only once all of it is in place. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void hooksWaitForTheWholeOfAFlushThatFollowsADeparture(boolean hide) {
        spawnHerd(2);
        setHidden(herd.get(1), true);
        host.knight().secret = "rosebud";
        net.settle();

        List<String> seen = new ArrayList<>();
        bob.knight().onOwnerChanging = () -> {
            seen.add(bob.knight().secret + " " + bob.knight().level);
            bob.knight().motto = "mine";
        };

        host.world().tick(0);
        if (hide) {
            setHidden(herd.get(0), true);
        } else {
            herd.get(0).destroy();
        }
        host.world().tick(0);
        host.hero().whisper("a flush, and a call that only Ann gets");
        host.knight().level = 7;
        network(host).give(host.knight().object(), seatOf(bob));
        setHidden(herd.get(1), false);

        assertSettlesInAgreement();
        assertThat(seen).containsExactly("rosebud 7");
        assertThat(host.knight().motto).isEqualTo("mine");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void destroyedObjectIsNotKeptBecauseItWasReferredToOrReferredToAnother(boolean hide) throws InterruptedException {
        spawnHerd(20);
        host.hero().foes.addAll(herd);
        herd.forEach(animal -> animal.target = host.knight());
        net.settle();
        List<WeakReference<Hero>> watched = Stream.of(host, ann, bob)
                .flatMap(root -> spawnedOn(root).stream())
                .map(WeakReference::new)
                .toList();

        herd.forEach(animal -> setHidden(animal, hide));
        net.settle();
        herd.forEach(Hero::destroy);
        herd.clear();
        hidden.clear();
        net.advance(1);

        for (int tries = 0; tries < 50 && watched.stream().anyMatch(hero -> hero.get() != null); tries++) {
            System.gc();
            Thread.sleep(10);
        }
        assertThat(watched)
                .hasSize(60)
                .allSatisfy(hero -> assertThat(hero.get()).isNull());
    }

    /** The client learns that a key is hidden or gone only after the entry that has taken its place. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void fullSetMayReplaceAKeyThatIsHiddenOrDestroyed(boolean hide) {
        host = net.host(DEFAULTS.withMaxCollectionSize(3));
        ann = join("Ann");
        bob = join("Bob");
        List<Hero> heroes = Stream.generate(() -> spawnHero(null)).limit(4).toList();
        host.hero().foes.addAll(heroes.subList(0, 3));
        net.settle();

        if (hide) {
            network(host).visibility().setRule(heroes.get(0).object(), player -> false);
            host.hero().foes.remove(heroes.get(0));
        } else {
            // The first tick takes the network tick that is due, so the second removes the hero and sends nothing.
            host.world().tick(0);
            heroes.get(0).destroy();
            host.world().tick(0);
        }
        host.hero().foes.add(heroes.get(3));

        assertSettlesInAgreement();
        assertThat(bob.hero().foes).hasSize(3);
    }

    /** Agreement includes the order of a set's and a map's entries. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void entriesComeBackInTheirPlacesAmongRandomEdits(long seed) {
        spawnHerd(12);
        Random random = new Random(seed);
        Pack pack = herd.remove(0).object().get(Pack.class);
        List<Hero> unspawned = new ArrayList<>();
        for (int round = 0; round < 40; round++) {
            for (int change = random.nextInt(8); change >= 0; change--) {
                Hero animal = herd.get(random.nextInt(herd.size()));
                switch (random.nextInt(12)) {
                    case 0 -> host.hero().foes.remove(animal);
                    case 1 -> host.hero().foes.add(animal);
                    case 2 ->
                        host.hero()
                                .followers
                                .add(random.nextInt(host.hero().followers.size() + 1), animal);
                    case 3 -> pack.gifts.put(animal, new Bag());
                    case 4 -> pack.gifts.remove(animal);
                    case 5 -> host.hero().cheer("a call flushes what came before");
                    case 6 -> {
                        unspawned.add(host.createHero(null));
                        herd.add(unspawned.get(unspawned.size() - 1));
                    }
                    case 7 -> unspawned.forEach(late -> pack.gifts.put(late, new Bag("" + random.nextInt(2))));
                    case 8 -> {
                        unspawned.forEach(late -> network(host).spawn(late.object()));
                        unspawned.clear();
                    }
                    default -> setHidden(animal, random.nextBoolean());
                }
            }
            assertSettlesInAgreement();
        }
    }
}
