package dev.scenewire;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares random writes, ticks and restarts with a map. */
class RandomMemoryTest {
    private record Slot<T>(MemoryKey<T> key, IntFunction<T> values, boolean saved) {}

    /** Each fallback is the value for 0. */
    private static final List<Slot<?>> SLOTS = List.of(
            new Slot<>(MemoryKey.ephemeral("a", 0), n -> n, false),
            new Slot<>(MemoryKey.synced("b", ""), "b"::repeat, false),
            new Slot<>(MemoryKey.synced("c", new Spot(0, 0), Spot.CODEC), n -> new Spot(n, n), false),
            new Slot<>(MemoryKey.persistent("d", 0L), n -> (long) -n << 40, true),
            new Slot<>(MemoryKey.persistent("e", ""), n -> "é".repeat(50 * n), true),
            new Slot<>(MemoryKey.persistent("f", new byte[0]), byte[]::new, true),
            new Slot<>(MemoryKey.persistent("g", new Spot(0, 0), Spot.CODEC), n -> new Spot(n, -n), true));

    private final Map<Slot<?>, Integer> model = new HashMap<>();
    private final List<String> heard = new ArrayList<>();

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("memory.seeds", 50));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void memoryIsAMapWhoseSavedKeysOutliveTheWorld(long seed, @TempDir Path temp) {
        SplittableRandom random = new SplittableRandom(seed);
        for (int life = 0; life < 6; life++) {
            try (SavedGame game = new SavedGame(temp.resolve("game.memory"))) {
                game.memory.subscribeToAll(game.root.start(new Probe()), heard::add);
                SLOTS.forEach(slot -> compare(game.memory, slot));
                for (int steps = random.nextInt(60); steps > 0; steps--) {
                    step(game, SLOTS.get(random.nextInt(SLOTS.size())), random);
                }
            }
            model.keySet().removeIf(slot -> !slot.saved);
        }
    }

    private <T> void step(SavedGame game, Slot<T> slot, SplittableRandom random) {
        Integer before = model.get(slot);
        int number = random.nextInt(3);
        switch (random.nextInt(5)) {
            case 0 -> {
                game.memory.set(slot.key, slot.values.apply(number));
                model.put(slot, number);
            }
            case 1 -> {
                game.memory.seed(slot.key, slot.values.apply(number));
                model.putIfAbsent(slot, number);
            }
            case 2 -> {
                game.memory.remove(slot.key);
                model.remove(slot);
            }
            case 3 -> {
                game.memory.update(slot.key, value -> {
                    assertThat(value).isEqualTo(slot.values.apply(model.getOrDefault(slot, 0)));
                    return slot.values.apply(number);
                });
                model.put(slot, number);
            }
            default -> game.root.tick();
        }
        compare(game.memory, slot);
        assertThat(heard).isEqualTo(Objects.equals(before, model.get(slot)) ? List.of() : List.of(slot.key.name()));
        heard.clear();
    }

    private <T> void compare(Memory memory, Slot<T> slot) {
        assertThat(memory.has(slot.key)).as("has %s", slot.key).isEqualTo(model.containsKey(slot));
        assertThat(memory.get(slot.key)).isEqualTo(slot.values.apply(model.getOrDefault(slot, 0)));
    }
}
