package dev.scenewire.internal.replay;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * What the host sent at one moment.
 *
 * @param time the milliseconds since the start of the recording
 * @param step the host's last fixed step
 * @param changesScene whether the message starts a change of scene
 * @param message empty where nothing happened
 */
public record Tick(long time, long step, boolean changesScene, ByteBuffer message) {
    /** Reads the next in a block's body. {@code before} is null for the first. */
    static Tick read(Input in, byte[] body, @Nullable Tick before) {
        long time = in.readUpTo(Protocol.LAST_STAMP, "a tick's time") + (before == null ? 0 : before.time);
        long step = in.readLong() + (before == null ? 0 : before.step);
        long code = in.readId();
        int start = body.length - in.remaining();
        int outer = in.enter(code >> 1);
        ByteBuffer message = ByteBuffer.wrap(body, start, in.remaining());
        in.skipRest();
        in.leave(outer);
        return new Tick(time, step, (code & 1) != 0, message);
    }

    void write(Output out, @Nullable Tick before) {
        out.writeVarint(time - (before == null ? 0 : before.time));
        out.writeLong(step - (before == null ? 0 : before.step));
        out.writeVarint(2L * message.remaining() + (changesScene ? 1 : 0));
        out.append(message.array(), message.arrayOffset() + message.position(), message.remaining());
    }
}
