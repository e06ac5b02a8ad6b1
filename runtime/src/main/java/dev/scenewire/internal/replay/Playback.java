package dev.scenewire.internal.replay;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.ReplayException;
import dev.scenewire.net.Transport;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One world's way through a replay: a keyframe, and then the ticks after it. It holds one block at a time. A file that has
 * changed since it was checked is a {@link ReplayException}, and one that makes no sense a {@link Violation}.
 */
public final class Playback implements Transport.Endpoint {
    /** What a block may hold beside one message: the small ticks before it, or the rest of a keyframe. */
    private static final int SPARE_BYTES = 2 * ReplayWriter.BLOCK_BYTES;

    public final Controls controls;
    private final ReplayIndex index;
    private final Input in = PlainBytes.input(new byte[0]);
    private @Nullable ReplayFile file;
    private boolean claimed;
    private int mostBytes;
    private byte[] body = {};
    private long bodyTime;
    private long nextBlock;

    /** The last tick that was read from the body. */
    private @Nullable Tick last;

    private @Nullable Tick next;

    /** The time of the last keyframe or tick that was taken. */
    private long time;

    public Playback(ReplayIndex index, Controls controls) {
        this.index = index;
        this.controls = controls;
    }

    /** For the world that is going to watch, which takes no message longer than {@code maxWorldBytes}. */
    public void claim(int maxWorldBytes) {
        controls.claim();
        claimed = true;
        mostBytes = maxWorldBytes;
    }

    public double seconds() {
        return index.seconds();
    }

    /** Refuses another protocol's replay, and has {@code check} read the fingerprint of each scene in it. */
    public void checkBuild(Consumer<Input> check) {
        if (index.protocol != Protocol.VERSION) {
            throw new Violation(
                    Disconnect.Reason.MISMATCH,
                    "its Scenewire spoke protocol " + index.protocol + ", and this one speaks " + Protocol.VERSION);
        }
        index.builds.forEach(block -> check.accept(PlainBytes.input(readBody(block))));
    }

    /** Whether a keyframe lies between the ticks that have been taken and a later moment, and so is a shorter way there. */
    public boolean hasShortcutTo(long moment) {
        return index.keyframeFor(moment).time() > time;
    }

    /** The keyframe from which to play up to a moment. */
    public Keyframe keyframeFor(long moment) {
        return Keyframe.read(readBody(index.keyframeFor(moment)));
    }

    /** Goes on with the ticks after {@link #keyframeFor} a moment, and returns that keyframe's time. */
    public long restartFor(long moment) {
        Block keyframe = index.keyframeFor(moment);
        in.skipRest();
        next = null;
        nextBlock = keyframe.end();
        time = keyframe.time();
        return time;
    }

    /** The next tick, or null at the end. */
    public @Nullable Tick peek() {
        while (next == null && (in.remaining() > 0 || nextBlock < index.end())) {
            if (in.remaining() == 0) {
                readBlock();
                continue;
            }
            Tick tick = Tick.read(in, body, last);
            if (tick.time() < time || tick.time() > bodyTime) {
                throw Violation.malformed("the tick at " + tick.time() + " ms is out of order");
            }
            last = tick;
            next = tick;
        }
        return next;
    }

    /** Moves past the tick that {@link #peek} gave. */
    public void take() {
        time = Objects.requireNonNull(next).time();
        next = null;
    }

    /** A client that knows this for a replay never calls it, so another transport is in between. */
    @Override
    public Transport.@Nullable Connection poll() {
        throw new IllegalStateException(
                "A replay cannot be played through another transport; pass it to join() itself");
    }

    @Override
    public String address() {
        return String.valueOf(index.path);
    }

    @Override
    public void close() {
        if (file != null) {
            file.close();
            file = null;
        }
        if (claimed) {
            claimed = false;
            controls.release();
        }
    }

    private void readBlock() {
        Block block = file().readHead(nextBlock);
        if (block == null) {
            throw changed();
        } else if (block.kind() == Block.TICKS) {
            body = readBody(block);
            bodyTime = block.time();
            last = null;
            in.open(body, 0, body.length);
        }
        nextBlock = block.end();
    }

    private byte[] readBody(Block block) {
        if (block.length() - SPARE_BYTES > mostBytes) {
            throw new Violation(
                    Disconnect.Reason.TOO_LARGE,
                    "the replay has a block of " + block.length() + " bytes, and maxWorldBytes is " + mostBytes
                            + ". If you trust the file, raise that");
        }
        byte[] bytes = new byte[block.length()];
        file().read(block.bodyOffset(), bytes, bytes.length);
        if (Block.checksum(bytes, bytes.length) != file().readChecksum(block)) {
            throw changed();
        }
        return bytes;
    }

    private ReplayException changed() {
        return file().failure("has changed since it was opened. Open it again");
    }

    private ReplayFile file() {
        file = file == null ? ReplayFile.open(index.path) : file;
        return file;
    }
}
