package dev.scenewire.internal.replay;

import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gathers a recording into blocks on the thread that ticks, and decides when a keyframe is due. Times are in milliseconds. */
public final class ReplayWriter {
    /** A block of ticks ends once it is this large, or this old. So a crash loses little. */
    static final int BLOCK_BYTES = 1 << 16;

    private static final long BLOCK_TIME = 500;

    private static final long LEAST_KEYFRAME_INTERVAL = 5000;

    /** Playing a tick costs about as much as reading this many bytes, even if it is empty. */
    private static final int TICK_COST = 32;

    private final BlockQueue queue;
    private final Output body = PlainBytes.output();

    /** The last in the block that is being gathered. */
    private @Nullable Tick last;

    private long time;
    private long writtenUntil;
    private long scene = -1;
    private long keyframeTime;
    private long keyframeBytes;
    private long costSinceKeyframe;

    public ReplayWriter(BlockQueue queue) {
        this.queue = queue;
        queue.add(FileHeader.encode());
    }

    /** The time of the last tick. */
    public long time() {
        return time;
    }

    /** Adds a scene's fingerprint. */
    public void writeBuild(Consumer<Output> fingerprint) {
        flush();
        fingerprint.accept(body);
        endBlock(Block.BUILD);
    }

    public void write(Tick tick) {
        tick.write(body, last);
        last = tick;
        time = tick.time();
        costSinceKeyframe += TICK_COST + tick.message().remaining();
        if (body.size() >= BLOCK_BYTES || time - writtenUntil >= BLOCK_TIME) {
            flush();
        }
    }

    /**
     * Each scene starts with a keyframe. Another is due once the ticks since the last cost as much to play as it did. So a
     * seek costs about two keyframes, and a large world in which little happens does not fill the file with them.
     */
    public boolean isKeyframeDue(long presentScene) {
        return presentScene != scene
                || (time - keyframeTime >= LEAST_KEYFRAME_INTERVAL && costSinceKeyframe >= keyframeBytes);
    }

    /** Adds the world as it is after the last tick. */
    public void write(Keyframe keyframe) {
        flush();
        keyframe.write(body);
        keyframeBytes = body.size();
        keyframeTime = time;
        costSinceKeyframe = 0;
        endBlock(keyframe.scene() == scene ? Block.KEYFRAME : Block.SCENE_KEYFRAME);
        scene = keyframe.scene();
    }

    /** Hands the ticks so far to the disk. */
    public void flush() {
        if (last != null) {
            last = null;
            endBlock(Block.TICKS);
        }
    }

    private void endBlock(int kind) {
        queue.add(Block.encode(kind, time, body));
        body.clear();
        writtenUntil = time;
    }
}
