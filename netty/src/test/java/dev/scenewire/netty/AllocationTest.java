package dev.scenewire.netty;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.scenewire.net.Transport.Connection;
import dev.scenewire.netty.internal.address.Scheme;
import java.lang.management.ManagementFactory;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AllocationTest extends SocketTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final byte[] MESSAGE = new byte[300];

    private int datagrams;

    @ParameterizedTest
    @EnumSource
    void steadyTrafficMakesNoGarbageOnTheThreadThatTicks(Scheme scheme) {
        Pair pair = pair(scheme);
        // The queues grow to fit a burst here, as a late datagram can put two in one at any time.
        for (int i = 0; i < 10; i++) {
            sendBoth(pair.atHost());
            sendBoth(pair.atClient());
        }
        for (int i = 0; i < 10; i++) {
            receive(pair.atHost());
            receive(pair.atClient());
        }

        assertThat(allocatedBy(() -> exchange(pair))).isZero();
        assertThat(datagrams > 0).isEqualTo(scheme == Scheme.QUIC);
    }

    @Test
    void garbageInOneExchangeOfAHundredIsCaught() {
        Pair pair = pair(Scheme.TCP);
        AtomicInteger count = new AtomicInteger();

        long bytes = allocatedBy(() -> {
            exchange(pair);
            if (count.incrementAndGet() % 100 == 0) {
                pair.atHost().send(MESSAGE.clone(), 0, 0);
            }
        });

        assertThat(bytes).isGreaterThanOrEqualTo(2L * MESSAGE.length);
    }

    /** Every byte after the warm-up counts. The build turns off the optimising compiler, which would add its own. */
    private static long allocatedBy(Runnable step) {
        weigh(step, 100);
        return weigh(step, 200);
    }

    private static long weigh(Runnable step, int times) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < times; i++) {
            step.run();
        }
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }

    private void exchange(Pair pair) {
        pass(pair.atHost(), pair.atClient());
        pass(pair.atClient(), pair.atHost());
    }

    private static void sendBoth(Connection from) {
        if (from.maxDatagramBytes() > 0) {
            from.sendDatagram(MESSAGE, 0, MESSAGE.length);
        }
        from.send(MESSAGE, 0, MESSAGE.length);
    }

    private void pass(Connection from, Connection to) {
        sendBoth(from);
        while (to.receive() == null && to.ended() == null) {
            LockSupport.parkNanos(100_000);
        }
        while (to.receiveDatagram() != null) {
            datagrams++;
        }
    }
}
