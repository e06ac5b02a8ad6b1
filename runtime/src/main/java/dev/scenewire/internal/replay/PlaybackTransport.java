package dev.scenewire.internal.replay;

import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** What a watching world's session dials. It gives that session the messages that it is handed, and drops all that is sent. */
public final class PlaybackTransport extends LocalConnection implements Transport, Transport.Endpoint {
    private final Playback playback;
    private @Nullable ByteBuffer waiting;

    public PlaybackTransport(Playback playback) {
        this.playback = playback;
    }

    /** Has the session get this message when it next receives. */
    public void hand(ByteBuffer message) {
        waiting = message.hasRemaining() ? message : null;
    }

    @Override
    public Endpoint listen(Limits limits) {
        throw new UnsupportedOperationException("Nobody hosts a replay");
    }

    @Override
    public Endpoint connect(Limits limits) {
        return this;
    }

    @Override
    public boolean isConfidential() {
        return true;
    }

    @Override
    public Transport.Connection poll() {
        return this;
    }

    @Override
    public String address() {
        return playback.address();
    }

    @Override
    public @Nullable ByteBuffer receive() {
        ByteBuffer message = waiting;
        waiting = null;
        return message;
    }

    @Override
    public void send(byte[] bytes, int offset, int length) {}
}
