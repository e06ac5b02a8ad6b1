package dev.scenewire.internal.replay;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Protocol;
import java.nio.ByteBuffer;

/**
 * The whole world at one moment, from which a replay can start.
 *
 * @param timestamp that moment on the host's clock
 * @param step the host's last fixed step
 * @param scene which of the session's scenes the world is in, counted from 0
 * @param firstObject the id of that scene's first object. All that has a lower one was kept from an earlier scene
 * @param destroyed how many of that scene's own objects have been destroyed
 * @param message the host's snapshot, as a joiner would get it
 */
public record Keyframe(
        long timestamp, long step, long scene, String sceneName, long firstObject, long destroyed, ByteBuffer message) {
    static Keyframe read(byte[] body) {
        Input in = PlainBytes.input(body);
        return new Keyframe(
                in.readUpTo(Protocol.LAST_STAMP, "a keyframe's timestamp"),
                in.readId(),
                in.readId(),
                in.readString(),
                in.readId(),
                in.readId(),
                ByteBuffer.wrap(body, body.length - in.remaining(), in.remaining()));
    }

    void write(Output out) {
        out.writeVarint(timestamp);
        out.writeVarint(step);
        out.writeVarint(scene);
        out.writeString(sceneName);
        out.writeVarint(firstObject);
        out.writeVarint(destroyed);
        out.append(message.array(), message.arrayOffset() + message.position(), message.remaining());
    }
}
