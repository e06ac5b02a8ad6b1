package lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An owner holds null for what it cannot see, and its edits must not write that back. */
class HiddenReferencesTest extends PackSession {
    private final Set<Hero> hidden = new HashSet<>();
    private Hero deer;
    private Hero elk;
    private Hero hare;

    @BeforeEach
    void begin() {
        startWithPack();
        deer = animal(1);
        elk = animal(2);
        hare = animal(3);
    }

    private Hero animal(int level) {
        Hero animal = spawnHero(null);
        animal.level = level;
        network(host).visibility().setRule(animal.object(), player -> !hidden.contains(animal));
        return animal;
    }

    /** The host fills Ann's pack, and then hides the deer and the elk. */
    private void fill(Runnable writes) {
        network(host).give(truth.object(), null);
        writes.run();
        network(host).give(truth.object(), seatOf(ann));
        net.settle();
        hidden.addAll(List.of(deer, elk));
        net.settle();
    }

    private void assertOnceShown(Function<Pack, Stream<Hero>> read, String levels) {
        assertSettlesInAgreement();
        hidden.clear();
        assertEverywhere(
                pack -> read.apply(pack)
                        .map(hero -> hero == null ? 0 : hero.level)
                        .toList(),
                levels);
    }

    static Stream<Arguments> listEdits() {
        return Stream.of(
                edit("[3, 1, 2]", list -> Collections.swap(list, 0, 1)),
                edit("[1, 2, 3]", list -> list.add(list.remove(1))),
                edit("[3, 2, 1]", list -> list.add(list.remove(0))),
                edit("[1, 3, 2]", list -> list.replaceAll(each -> each)),
                edit("[3, 1, 2]", list -> list.sort(Comparator.nullsLast((one, other) -> 0))),
                edit("[1, 3, 2]", list -> {
                    List<Hero> copy = new ArrayList<>(list);
                    list.clear();
                    list.addAll(copy);
                }),
                edit("[1, 3, 2]", list -> IntStream.range(0, 50).forEach(i -> list.add(1, list.remove(1)))),
                edit("[3, 2]", list -> {
                    list.remove(0);
                    list.sort(Comparator.nullsLast((one, other) -> 0));
                }),
                edit("[2, 3]", list -> {
                    list.remove(0);
                    list.add(0, list.remove(1));
                }),
                edit("[2, 3]", list -> {
                    list.remove(0);
                    IntStream.range(0, 51).forEach(i -> Collections.swap(list, 0, 1));
                }),
                edit("[0, 3, 2]", list -> list.set(0, null)),
                edit("[0, 0, 0]", list -> Collections.fill(list, null)),
                edit("[3, 2]", list -> list.remove(0)),
                edit("[1, 3, 2, 0]", list -> list.add(null)),
                edit("[]", List::clear));
    }

    private static Arguments edit(String levels, Consumer<List<Hero>> edit) {
        return Arguments.of(levels, edit);
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("listEdits")
    void listKeepsWhatTheOwnerOnlyMoved(String levels, Consumer<List<Hero>> edit) {
        fill(() -> truth.wishes.addAll(List.of(deer, hare, elk)));
        edit.accept(mine.wishes);
        assertOnceShown(pack -> pack.wishes.stream(), levels);
    }

    @Test
    void hookThatMakesACallDoesNotSplitASwap() {
        fill(() -> truth.wishes.addAll(List.of(hare, deer)));
        mine.onWishing = () -> ann.hero().say("changed");
        Collections.swap(mine.wishes, 0, 1);
        assertOnceShown(pack -> pack.wishes.stream(), "[1, 3]");
    }

    @Test
    void noReorderingLosesAHiddenItem() {
        fill(() -> truth.wishes.addAll(Arrays.asList(deer, hare, null, elk, hare, deer)));
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            List<Hero> list = mine.wishes;
            switch (random.nextInt(5)) {
                case 0 -> Collections.shuffle(list, random);
                case 1 -> Collections.reverse(list);
                case 2 -> Collections.rotate(list, random.nextInt(6));
                case 3 -> list.add(random.nextInt(6), list.remove(random.nextInt(6)));
                default -> net.settle();
            }
            assertThat(truth.wishes).containsExactlyInAnyOrder(deer, hare, null, elk, hare, deer);
        }
        assertSettlesInAgreement();
    }

    @Test
    void manyEditsOfASetLeaveItsHiddenMembers() {
        fill(() -> truth.picked.addAll(List.of(deer, hare)));
        Hero seen = mine.picked.iterator().next();
        for (int i = 0; i < 50; i++) {
            mine.picked.remove(seen);
            mine.picked.add(seen);
        }
        assertOnceShown(pack -> pack.picked.stream(), "[1, 3]");
    }

    @Test
    void clearingASetThatLooksEmptyClearsIt() {
        fill(() -> truth.picked.add(deer));
        mine.picked.clear();
        assertOnceShown(pack -> pack.picked.stream(), "[]");
    }

    @Test
    void mapKeepsAHiddenValueThatIsWrittenBackOrMovedAndCanClearOne() {
        fill(() -> List.of("a", "b", "c").forEach(key -> truth.slots.put(key, key.equals("c") ? elk : deer)));
        mine.slots.put("a", null);
        net.settle();
        mine.slots.replaceAll((key, value) -> value);
        mine.slots.put("d", mine.slots.remove("c"));
        assertOnceShown(pack -> pack.slots.values().stream(), "[0, 1, 2]");
    }

    @Test
    void editedRecordKeepsItsHiddenPart() {
        fill(() -> {
            truth.mark = new Pack.Mark(deer, 1);
            truth.marks.addAll(List.of(new Pack.Mark(deer, 1), new Pack.Mark(elk, 2)));
        });
        mine.mark = new Pack.Mark(mine.mark.target(), 9);
        Collections.reverse(mine.marks);
        net.settle();
        mine.marks.set(0, new Pack.Mark(mine.marks.get(0).target(), 9));

        assertOnceShown(
                pack -> Stream.concat(Stream.of(pack.mark), pack.marks.stream()).map(Pack.Mark::target), "[1, 2, 1]");
        assertEverywhere(pack -> pack.mark.shots() + pack.marks.get(0).shots(), "18");
    }

    @Test
    void assigningNullClearsAHiddenReferenceAndIsSentOnce() {
        fill(() -> truth.object().get(Hero.class).aim = deer);
        mine.object().get(Hero.class).aim = null;
        assertOnceShown(pack -> Stream.of(pack.object().get(Hero.class).aim), "[0]");

        mine.object().get(Hero.class).aim = null;
        net.settle();
        long before = net.traffic().byMember().get("Hero.aim");
        mine.object().get(Hero.class).aim = null;
        net.settle();
        assertThat(net.traffic().byMember().get("Hero.aim")).isEqualTo(before);
    }

    @Test
    void writeOfAnObjectThatIsHiddenOnTheWayIsUndone() {
        fill(() -> truth.object().get(Hero.class).aim = host.knight());
        Hero own = mine.object().get(Hero.class);
        own.aim = spawnedOn(ann).get(1);
        hidden.add(hare);

        assertEverywhere(pack -> pack.object().get(Hero.class).aim, "Knight");
    }

    @ParameterizedTest
    @ValueSource(strings = {"state", "child", "call", "spawn"})
    void whatAnObjectDoesAfterItHidesReachesNobody(String what) {
        net.settle();
        Hero seen = spawnedOn(bob).get(1);
        Pouch shadow = seen.object().find("Shadow").get(Pouch.class);
        bob.diary().take();
        hidden.add(deer);
        switch (what) {
            case "state" -> deer.health = 77;
            case "child" -> deer.object().find("Shadow").get(Pouch.class).coins = 77;
            case "call" -> deer.cheer("77");
            default -> network(host).spawn(host.createHero(deer.object()).object());
        }
        host.hero().wave();

        assertSettlesInAgreement();
        assertThat(bob.diary().take()).containsExactly("hero: destroyed", "Hero: wave by Player 0");
        assertThat(shadow.coins).isZero();
    }

    @Test
    void ruleIsAskedOfAChangedObjectThoughItsTurnIsFarOff() {
        for (int i = 0; i < 20_000; i++) {
            Pouch pouch = host.createPouch(null);
            network(host).visibility().setRule(pouch.object(), player -> false);
            network(host).spawn(pouch.object());
        }
        net.advance(0.2);
        Hero seen = spawnedOn(bob).get(1);
        hidden.add(deer);
        deer.health = 77;
        net.advance(2);

        assertThat(seen.health).isEqualTo(50);
        assertThat(seen.isDestroyed()).isTrue();
    }
}
