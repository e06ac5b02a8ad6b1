package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.MemoryKey;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ThreadsTest extends SessionTest {
    private static Throwable failureOnAnotherThread(Runnable action) {
        return CompletableFuture.runAsync(action, task -> new Thread(task, "worker").start())
                .handle((unused, failure) -> failure == null ? null : failure.getCause())
                .join();
    }

    @Test
    void changeFromAnotherThreadThrowsAndNamesPost() {
        start();
        Pouch product = host.createPouch(null);
        List<Runnable> changes = List.of(
                () -> host.hero().health = 1,
                () -> host.wide().b63 = 1,
                () -> host.hero().items.add("x"),
                () -> ann.hero().motto = "x",
                () -> host.hero().cheer("x"),
                () -> ann.hero().drink(1),
                () -> host.memory().set(MemoryKey.synced("key", 0), 1),
                () -> network(host).spawn(product.object()),
                () -> network(host).give(host.hero().object(), null),
                () -> host.knight().destroy());

        assertThat(changes)
                .allSatisfy(change -> assertThat(failureOnAnotherThread(change))
                        .isInstanceOf(IllegalStateException.class)
                        .hasMessageContainingAll("'worker'", "world.post("));
        assertThat(host.hero().health).isEqualTo(80);
        assertThat(failureOnAnotherThread(() -> host.world().post(() -> host.hero().health = 2)))
                .isNull();
        assertSettlesInAgreement();
        assertThat(bob.hero().health).isEqualTo(2);
    }

    @Test
    void severalThreadsCanSetAWorldUpBeforeItsFirstTick() {
        host = net.host();
        List<Pouch> pouches =
                Stream.generate(() -> host.createPouch(null)).limit(5000).toList();
        pouches.forEach(pouch -> network(host).spawn(pouch.object()));
        pouches.parallelStream().forEach(pouch -> pouch.coins = 1);
        assertThat(failureOnAnotherThread(() -> host.hero().health = 1)).isNull();
        start();
        pouches.forEach(pouch -> pouch.coins++);
        host.hero().health++;

        assertSettlesInAgreement();
        assertThat(bob.hero().health).isEqualTo(2);
    }

    @Test
    void callsFromSeveralThreadsBeforeTheFirstTickKeepTheirOwnArguments() {
        host = net.host();
        List<Pouch> pouches = Stream.generate(() -> host.spawnPouch(null, null, pouch -> {}))
                .limit(4)
                .toList();

        IntStream.range(0, pouches.size()).parallel().forEach(i -> {
            for (int left = 500_000; left > 0; left--) {
                pouches.get(i).earn(i);
            }
        });

        assertThat(pouches).map(pouch -> pouch.coins).containsExactly(0, 500_000, 1_000_000, 1_500_000);
    }
}
