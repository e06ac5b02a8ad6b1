package dev.scenewire.netty;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import io.netty.buffer.ByteBufAllocator;
import io.netty.util.ResourceLeakDetector;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.slf4j.LoggerFactory;

/** Fails on anything that is logged as a warning: that is how Netty reports leaks and unhandled exceptions. */
final class NettyWatch implements BeforeAllCallback, AfterEachCallback, AfterAllCallback {
    private final Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
    private final Queue<String> warnings = new ConcurrentLinkedQueue<>();
    private final AppenderBase<ILoggingEvent> collector = new AppenderBase<>() {
        @Override
        protected void append(ILoggingEvent event) {
            String thrown = event.getThrowableProxy() == null
                    ? ""
                    : " " + event.getThrowableProxy().getClassName();
            warnings.add(event.getFormattedMessage() + thrown);
        }
    };

    @Override
    public void beforeAll(ExtensionContext context) {
        assertThat(ResourceLeakDetector.getLevel()).isEqualTo(ResourceLeakDetector.Level.PARANOID);
        collector.start();
        root.addAppender(collector);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        List<String> seen = List.copyOf(warnings);
        warnings.removeAll(seen);
        assertThat(seen).isEmpty();
    }

    /** Leaks one buffer on purpose. Its report proves that detection works, and that any other leak has been seen. */
    @Override
    public void afterAll(ExtensionContext context) {
        String canary = UUID.randomUUID().toString();
        ByteBufAllocator.DEFAULT.buffer().touch(canary);
        SocketTest.await(() -> {
            reportLeaks();
            return warnings.removeIf(warning -> warning.contains("LEAK") && warning.contains(canary));
        });
        reportLeaks();
        root.detachAppender(collector);
        assertThat(warnings).isEmpty();
    }

    /** Netty looks for collected buffers whenever it hands out a new one. */
    private static void reportLeaks() {
        System.gc();
        ByteBufAllocator.DEFAULT.buffer().release();
    }
}
