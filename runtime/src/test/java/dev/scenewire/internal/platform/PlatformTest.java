package dev.scenewire.internal.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class PlatformTest {
    @Test
    void resourceIsReadWholeAndAMissingOneIsNull() throws IOException {
        assertThat(Platform.readResource(PlatformTest.class, "PlatformTest.class"))
                .startsWith(0xCA, 0xFE, 0xBA, 0xBE);
        assertThat(Platform.readResource(PlatformTest.class, "missing")).isNull();
    }

    @Test
    void threadKeepsItsIdentityAndNameAfterItEnds() throws InterruptedException {
        AtomicReference<Object> other = new AtomicReference<>();
        Thread thread = new Thread(() -> other.set(Platform.currentThread()), "other");
        thread.start();
        thread.join();

        assertThat(other.get()).isNotSameAs(Platform.currentThread());
        assertThat(Platform.threadName(other.get())).isEqualTo("other");
        assertThat(Platform.isAlive(other.get())).isFalse();
        assertThat(Platform.isAlive(Platform.currentThread())).isTrue();
    }

    @Test
    void twoSourcesGiveDifferentSecrets() {
        byte[] first = new byte[16];
        byte[] second = new byte[16];
        Platform.secureRandom().fill(first);
        Platform.secureRandom().fill(second);

        assertThat(first).isNotEqualTo(second);
    }

    @Test
    void tasksFromAnotherThreadRunOnceAndInOrder() {
        int count = 20_000;
        TaskQueue queue = new TaskQueue();
        List<Integer> ran = new ArrayList<>();
        new Thread(() -> IntStream.range(0, count).forEach(i -> queue.add(() -> ran.add(i)))).start();

        while (ran.size() < count && !Thread.currentThread().isInterrupted()) {
            for (int left = queue.size(); left > 0; left--) {
                queue.poll().run();
            }
        }

        assertThat(ran).isEqualTo(IntStream.range(0, count).boxed().toList());
        assertThat(queue.poll()).isNull();
    }
}
