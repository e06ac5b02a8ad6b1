package dev.scenewire.internal.replay;

import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import org.jspecify.annotations.Nullable;

/** A connection whose other end is in this world. It has no datagrams, never queues and never breaks. */
abstract class LocalConnection implements Transport.Connection {
    @Override
    public final double silentSeconds() {
        return 0;
    }

    @Override
    public final long queuedBytes() {
        return 0;
    }

    @Override
    public final @Nullable Disconnect ended() {
        return null;
    }

    @Override
    public final String remoteAddress() {
        return "";
    }

    @Override
    public final void close() {}
}
