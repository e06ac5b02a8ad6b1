package dev.scenewire.internal.lag;

import dev.scenewire.internal.platform.Platform;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Wraps each connection of a real endpoint, and keeps the open ones so that a close sends what they still hold. */
public final class LaggyEndpoint implements Transport.Endpoint {
    private final Transport.Endpoint delegate;
    private final Lag lag;
    private final boolean dialled;
    private final Random random;
    private final List<LaggyConnection> open = new ArrayList<>();

    /** {@code dialled} is true for a client's endpoint. */
    public LaggyEndpoint(Transport.Endpoint delegate, Lag lag, boolean dialled) {
        this.delegate = delegate;
        this.lag = lag;
        this.dialled = dialled;
        byte[] seed = new byte[Long.BYTES];
        Platform.secureRandom().fill(seed);
        random = new Random(ByteBuffer.wrap(seed).getLong());
    }

    @Override
    public synchronized Transport.@Nullable Connection poll() {
        Transport.Connection next = delegate.poll();
        if (next == null) {
            return null;
        }
        LaggyConnection connection = new LaggyConnection(next, lag, random, dialled);
        open.removeIf(LaggyConnection::isClosed);
        open.add(connection);
        return connection;
    }

    @Override
    public String address() {
        return delegate.address();
    }

    @Override
    public synchronized void close() {
        try (delegate) {
            open.forEach(LaggyConnection::close);
            open.clear();
        }
    }
}
