package lab;

import dev.scenewire.net.Player;
import java.util.Collection;
import java.util.Collections;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Changes a pack at random: items in place, and an owner's references, of which some are hidden or gone. */
record RandomPacks(Random random) {
    void changeAsHost(Pack pack, Hero other, Player player) {
        switch (random.nextInt(12)) {
            case 0 -> change(pack.bag);
            case 1 -> pack.loot = new Pack.Loot(other, bag());
            case 2 -> Optional.ofNullable(pack.loot).ifPresent(loot -> change(loot.bag()));
            case 3 -> pack.leader = player;
            case 4 -> pack.bags.add(random.nextInt(pack.bags.size() + 1), random.nextBoolean() ? bag() : pack.bag);
            case 5 -> pack.bags.removeIf(bag -> random.nextInt(3) == 0);
            case 6 -> pack.kinds.add(bag());
            case 7 -> pack.kinds.remove(bag());
            case 8 -> pack.gifts.put(other, bag());
            case 9 -> pack.friends.add(player);
            default -> changeItems(pack);
        }
    }

    /** Much of this lacks the authority. */
    void changeAsPlayer(Pack pack, Hero other) {
        String key = "k" + random.nextInt(3);
        switch (random.nextInt(17)) {
            case 0 -> pack.shelves.put(key, bag());
            case 1 -> changeItems(pack);
            case 2, 3 -> pack.wishes.add(random.nextInt(pack.wishes.size() + 1), other);
            case 4 -> Collections.shuffle(pack.wishes, random);
            case 5 -> pack.wishes.removeIf(wish -> random.nextInt(3) == 0);
            case 6 -> Collections.fill(pack.wishes, null);
            case 7 -> pack.picked.add(other);
            case 8 -> pack.picked.clear();
            case 9 ->
                IntStream.range(0, 20).filter(i -> pack.picked.remove(other)).forEach(i -> pack.picked.add(other));
            case 10 -> pack.slots.put(key, random.nextBoolean() ? null : other);
            case 11 -> pack.slots.put(key, pack.slots.remove("k0"));
            case 12 -> pack.mark = new Pack.Mark(pack.mark == null ? other : pack.mark.target(), random.nextInt(3));
            case 13 -> pack.mark = null;
            case 14 -> pack.marks.add(new Pack.Mark(other, random.nextInt(2)));
            case 15 -> pack.marks.replaceAll(mark -> new Pack.Mark(mark.target(), random.nextInt(2)));
            default -> pack.weights.add(random.nextInt(4) == 0 ? Float.NaN : 1);
        }
    }

    private void changeItems(Pack pack) {
        Stream.of(pack.bags, pack.kinds, pack.gifts.values(), pack.shelves.values())
                .flatMap(Collection::stream)
                .filter(bag -> random.nextInt(3) == 0)
                .forEach(this::change);
    }

    private void change(Bag bag) {
        if (!bag.items.remove("a")) {
            bag.items.add("a");
        }
    }

    private Bag bag() {
        return random.nextBoolean() ? new Bag("a") : random.nextBoolean() ? new Bag("b") : new Bag();
    }
}
