package dev.scenewire.internal.replay;

import dev.scenewire.internal.platform.GrowingFiles;
import dev.scenewire.internal.platform.Platform;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.net.ReplayException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A replay's file, open for reading. Whatever is wrong with it is a {@link ReplayException} that names it. */
final class ReplayFile implements AutoCloseable {
    private final Path path;
    private final GrowingFiles.Reader reader;

    private ReplayFile(Path path, GrowingFiles.Reader reader) {
        this.path = path;
        this.reader = reader;
    }

    static ReplayFile open(Path path) {
        try {
            GrowingFiles.Reader reader = Platform.growingFiles().open(path);
            if (reader == null) {
                throw new ReplayException("There is no replay at " + path + ". Check the path", null);
            }
            return new ReplayFile(path, reader);
        } catch (IOException failure) {
            throw unreadable(path, failure);
        }
    }

    long size() {
        try {
            return reader.size();
        } catch (IOException failure) {
            throw unreadable(path, failure);
        }
    }

    void read(long offset, byte[] bytes, int length) {
        try {
            reader.read(offset, bytes, length);
        } catch (IOException failure) {
            throw unreadable(path, failure);
        }
    }

    /** Null where the head's checksum is wrong. */
    @Nullable
    Block readHead(long offset) {
        byte[] head = new byte[Block.HEAD_BYTES];
        read(offset, head, head.length);
        Block block = Block.decode(offset, head);
        if (block != null
                && (block.kind() < Block.BUILD
                        || block.kind() > Block.TICKS
                        || block.length() < 0
                        || block.time() < 0
                        || block.time() > Protocol.LAST_STAMP)) {
            throw damaged(offset, "a block's kind, time or length is impossible");
        }
        return block;
    }

    /** The checksum that is stored after a block's body. */
    int readChecksum(Block block) {
        byte[] bytes = new byte[Block.CHECKSUM_BYTES];
        read(block.end() - bytes.length, bytes, bytes.length);
        return ByteBuffer.wrap(bytes).getInt();
    }

    ReplayException failure(String what) {
        return new ReplayException("The replay " + path + " " + what, null);
    }

    ReplayException damaged(long offset, String how) {
        return failure("is damaged at byte " + offset + ": " + how + ". Use another copy of it");
    }

    ReplayException empty() {
        return failure(
                "has nothing to play, as it ends before its first keyframe. If it is being recorded, open it later");
    }

    @Override
    public void close() {
        try {
            reader.close();
        } catch (IOException ignored) {
            // Nothing was written, so nothing is lost.
        }
    }

    private static ReplayException unreadable(Path path, IOException failure) {
        return new ReplayException("The replay " + path + " cannot be read: " + failure, failure);
    }
}
