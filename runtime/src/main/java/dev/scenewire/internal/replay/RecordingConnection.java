package dev.scenewire.internal.replay;

import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Protocol;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The connection of a recording's spectator. It puts the host's messages together again, and passes on those with records. */
public final class RecordingConnection extends LocalConnection {
    /** Takes each batch of records. The buffer is valid only during the call. */
    public interface Listener {
        void batch(ByteBuffer message, boolean changesScene);
    }

    private final Listener listener;
    private final Output batch = PlainBytes.output();
    private boolean changesScene;

    public RecordingConnection(Listener listener) {
        this.listener = listener;
        batch.writeVarint(Protocol.DATA);
    }

    @Override
    public @Nullable ByteBuffer receive() {
        return null;
    }

    @Override
    public void send(byte[] bytes, int offset, int length) {
        int kind = bytes[offset];
        changesScene |= kind == Protocol.CHANGING;
        if (kind == Protocol.PART || kind == Protocol.DATA) {
            batch.append(bytes, offset + 1, length - 1);
        }
        if (kind == Protocol.DATA && batch.size() > 1) {
            listener.batch(ByteBuffer.wrap(batch.array(), 0, batch.size()), changesScene);
            changesScene = false;
            batch.clear().writeVarint(Protocol.DATA);
        }
    }
}
