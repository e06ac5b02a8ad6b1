package dev.scenewire.internal.replay;

import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.util.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** What one pass over a file has found: how far it is whole, and where its keyframes are. Its size has a limit, whatever the file's. */
public final class ReplayIndex {
    /** Past this, only every second keyframe is kept. It is enough for days. */
    private static final int MOST_KEYFRAMES = 1 << 16;

    private static final int MOST_SCENES = 1 << 14;
    private static final int BUFFER_BYTES = 1 << 16;

    /** Smooth values trail, so they need this many milliseconds of samples from before the moment that is sought. */
    private static final long LEAD_IN = 1000;

    final Path path;
    final int protocol;
    final List<Block> builds = new ArrayList<>();
    private final List<Block> keyframes = new ArrayList<>();
    private long keyframesSeen;
    private long stride = 1;
    private long end = FileHeader.BYTES;
    private long length;

    private ReplayIndex(Path path, int protocol) {
        this.path = path;
        this.protocol = protocol;
    }

    /** Checks every block of a file. */
    public static ReplayIndex scan(Path path) {
        try (ReplayFile file = ReplayFile.open(path)) {
            ReplayIndex index = new ReplayIndex(path, FileHeader.read(file));
            long size = file.size();
            byte[] buffer = new byte[BUFFER_BYTES];
            for (Block block = next(file, index.end, size, buffer);
                    block != null;
                    block = next(file, index.end, size, buffer)) {
                index.add(file, block);
            }
            if (index.keyframes.isEmpty()) {
                throw file.empty();
            }
            return index;
        }
    }

    public double seconds() {
        return NetworkClock.secondsOf(length);
    }

    /** Where the last whole block ends. */
    long end() {
        return end;
    }

    /** The keyframe from which to play up to a moment. It is never one of an earlier scene just for the lead-in. */
    Block keyframeFor(long time) {
        int low = 0;
        for (int high = keyframes.size() - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (keyframes.get(middle).time() <= time) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        Block latest = keyframes.get(low);
        boolean tooNear = time - latest.time() < LEAD_IN && latest.kind() == Block.KEYFRAME;
        return tooNear && low > 0 ? keyframes.get(low - 1) : latest;
    }

    /** Null where the file ends, or was cut short. */
    private static @Nullable Block next(ReplayFile file, long offset, long size, byte[] buffer) {
        if (size - offset < Block.HEAD_BYTES) {
            return null;
        }
        Block block = file.readHead(offset);
        if (block != null && block.end() > size) {
            return null;
        } else if (block != null && isIntact(file, block, buffer)) {
            return block;
        }
        long checksumEnd = block == null ? offset + Block.HEAD_BYTES : block.end();
        // After a loss of power, a file may have its new size and zeros in place of its last bytes.
        if (isZero(file, checksumEnd - Block.CHECKSUM_BYTES, size, buffer)) {
            return null;
        }
        throw file.damaged(offset, "a block does not match its checksum");
    }

    private static boolean isIntact(ReplayFile file, Block block, byte[] buffer) {
        CRC32 crc = new CRC32();
        for (long at = 0; at < block.length(); at += buffer.length) {
            int part = (int) Math.min(buffer.length, block.length() - at);
            file.read(block.bodyOffset() + at, buffer, part);
            crc.update(buffer, 0, part);
        }
        return (int) crc.getValue() == file.readChecksum(block);
    }

    private static boolean isZero(ReplayFile file, long from, long to, byte[] buffer) {
        byte[] zeros = new byte[buffer.length];
        for (long at = from; at < to; at += buffer.length) {
            int part = (int) Math.min(buffer.length, to - at);
            file.read(at, buffer, part);
            if (!Arrays.equals(buffer, 0, part, zeros, 0, part)) {
                return false;
            }
        }
        return true;
    }

    private void add(ReplayFile file, Block block) {
        if (block.time() < length || (keyframes.isEmpty() && (block.time() > 0 || block.kind() == Block.TICKS))) {
            throw file.damaged(block.offset(), "a block is out of order");
        } else if (block.kind() == Block.BUILD && builds.size() == MOST_SCENES) {
            throw file.damaged(block.offset(), "it names more than " + MOST_SCENES + " scenes");
        } else if (block.kind() == Block.BUILD) {
            builds.add(block);
        } else if (block.isKeyframe() && keyframesSeen++ % stride == 0) {
            addKeyframe(block);
        }
        length = block.time();
        end = block.end();
    }

    private void addKeyframe(Block block) {
        keyframes.add(block);
        if (keyframes.size() == MOST_KEYFRAMES) {
            for (int i = 0; i < MOST_KEYFRAMES / 2; i++) {
                keyframes.set(i, keyframes.get(2 * i));
            }
            Lists.truncate(keyframes, MOST_KEYFRAMES / 2);
            stride *= 2;
        }
    }
}
