package dev.scenewire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The rules that the tiers share. */
class MemoryTest {
    private final TestRoot root = new TestRoot(WorldSettings.defaults().withoutMemoryFile(), null);
    private final Memory memory = new Memory(root, "unused");
    private final Probe listener = root.start(new Probe());
    private final List<Object> heard = new ArrayList<>();

    static Stream<MemoryKey<Integer>> keys() {
        return Stream.of(
                MemoryKey.ephemeral("lives", 3), MemoryKey.synced("lives", 3), MemoryKey.persistent("lives", 3));
    }

    @ParameterizedTest
    @MethodSource("keys")
    void setOverwritesAndRemoveBringsBackTheFallback(MemoryKey<Integer> key) {
        assertThat(memory.has(key)).isFalse();
        memory.set(key, 1);
        memory.set(key, 2);
        assertThat(memory.has(key)).isTrue();
        assertThat(memory.get(key)).isEqualTo(2);
        memory.remove(key);
        assertThat(memory.has(key)).isFalse();
        assertThat(memory.get(key)).isEqualTo(3);
    }

    @ParameterizedTest
    @MethodSource("keys")
    void updateStartsFromTheFallbackAndAFailedOneChangesNothing(MemoryKey<Integer> key) {
        memory.subscribe(listener, key, heard::add);
        assertThat(memory.update(key, lives -> lives + 1)).isEqualTo(4);
        assertThat(memory.update(key, lives -> lives * 2)).isEqualTo(8);
        assertThat(memory.update(key, lives -> lives)).isEqualTo(8);
        assertThatNullPointerException()
                .isThrownBy(() -> memory.update(key, lives -> null))
                .withMessageContaining("remove it instead");
        assertThat(memory.get(key)).isEqualTo(8);
        assertThat(heard).containsExactly(4, 8);
    }

    @ParameterizedTest
    @MethodSource("keys")
    void seedOnlyFillsAGap(MemoryKey<Integer> key) {
        memory.seed(key, 1);
        memory.seed(key, 2);
        assertThat(memory.get(key)).isEqualTo(1);
    }

    @ParameterizedTest
    @MethodSource("keys")
    void onlyAChangeRaisesAnEvent(MemoryKey<Integer> key) {
        memory.subscribe(listener, key, heard::add);
        memory.subscribeToAll(listener, heard::add);
        memory.seed(key, 1);
        memory.seed(key, 2);
        memory.set(key, 1);
        memory.remove(key);
        memory.remove(key);
        memory.set(MemoryKey.ephemeral("other", 0), 1);
        assertThat(heard).containsExactly(1, "lives", 3, "lives", "other");
    }

    @ParameterizedTest
    @MethodSource("keys")
    void nameHasOneTierAndOneType(MemoryKey<Integer> key) {
        memory.set(key, 1);
        Stream.concat(keys(), Stream.of(MemoryKey.synced("lives", "")))
                .filter(other -> !other.toString().equals(key.toString()))
                .forEach(other -> assertThatIllegalArgumentException()
                        .isThrownBy(() -> memory.get(other))
                        .withMessageStartingWith("The " + other + " clashes with the " + key));
        assertThat(memory.get(key)).isEqualTo(1);
    }

    @Test
    void nameIsFreeOnceItHasNoValueAndNoSubscriber() {
        MemoryKey<Integer> number = MemoryKey.ephemeral("a", 0);
        MemoryKey<String> text = MemoryKey.synced("a", "free");
        memory.subscribe(listener, number, heard::add);
        assertThatIllegalArgumentException().isThrownBy(() -> memory.get(text));
        listener.destroy();
        root.tick();
        memory.set(number, 1);
        memory.remove(number);
        assertThat(memory.get(text)).isEqualTo("free");
        assertThat(heard).isEmpty();
    }

    @Test
    void subscriptionOutlastsManyPassingKeys() {
        MemoryKey<Integer> key = MemoryKey.ephemeral("kept", 0);
        memory.subscribe(listener, key, heard::add);
        IntStream.range(0, 1000).mapToObj(i -> MemoryKey.ephemeral("k" + i, 0)).forEach(passing -> {
            memory.set(passing, 1);
            memory.remove(passing);
        });
        memory.set(key, 7);
        assertThat(heard).containsExactly(7);
    }

    @Test
    void subscriberMayWrite() {
        MemoryKey<Integer> key = MemoryKey.synced("level", 0);
        memory.subscribe(listener, key, level -> memory.set(key, Math.min(level, 10)));
        memory.set(key, 99);
        assertThat(memory.get(key)).isEqualTo(10);
    }

    @Test
    void ephemeralKeyHoldsTheObjectItself() {
        MemoryKey<Behaviour> key = MemoryKey.ephemeral("chosen", null, Behaviour.class);
        assertThat(memory.get(key)).isNull();
        memory.set(key, listener);
        assertThat(memory.get(key)).isSameAs(listener);
    }

    @Test
    void storedArrayCannotChangeInPlace() {
        MemoryKey<byte[]> key = MemoryKey.persistent("bytes", new byte[] {9});
        memory.get(key)[0] = 0;
        assertThat(memory.get(key)).containsExactly(9);
        byte[] given = {1};
        memory.set(key, given);
        given[0] = 2;
        memory.get(key)[0] = 3;
        assertThat(memory.get(key)).containsExactly(1);
    }

    @Test
    void mistakesWithKeysAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MemoryKey.synced("spot", new Spot(0, 0)))
                .withMessageContaining("needs a Codec");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MemoryKey.synced("", 0))
                .withMessageContaining("takes 0 bytes");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MemoryKey.synced("é".repeat(128), 0))
                .withMessageContaining("takes 256 bytes");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MemoryKey.synced("\ud800", 0))
                .withMessageContaining("half a surrogate pair");
        assertThatNullPointerException()
                .isThrownBy(() -> MemoryKey.ephemeral("a", null))
                .withMessageContaining("pass a class or a codec");
        assertThatNullPointerException()
                .isThrownBy(() -> memory.set(MemoryKey.ephemeral("a", ""), null))
                .withMessageContaining("remove it instead");
    }

    @Test
    void memoryOnItsOwnSharesAndSavesNothing() {
        Memory alone = new Memory();
        keys().forEach(key -> {
            memory.set(key, 1);
            alone.seed(key, 2);
            assertThat(alone.get(key)).isEqualTo(2);
            Stream.of(memory, alone).forEach(each -> each.remove(key));
        });
        assertThat(alone.file()).isNull();
    }

    @Test
    void worldHasOneMemory() {
        assertThatIllegalStateException()
                .isThrownBy(() -> new Memory(root, "other"))
                .withMessageContaining("has its memory already");
    }
}
