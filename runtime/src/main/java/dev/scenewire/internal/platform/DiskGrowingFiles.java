package dev.scenewire.internal.platform;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Growing files in the file system. */
enum DiskGrowingFiles implements GrowingFiles {
    INSTANCE;

    /** The JDK copies each read and write through a direct buffer of its size, which it then keeps. */
    private static final int PART_BYTES = 1 << 18;

    /** @param durable false for a pipe or a device, which cannot be synced */
    private record OpenFile(FileChannel channel, boolean durable) implements Appender, Reader {
        @Override
        public void append(byte[] bytes) throws IOException {
            for (int at = 0; at < bytes.length; ) {
                at += channel.write(ByteBuffer.wrap(bytes, at, Math.min(bytes.length - at, PART_BYTES)));
            }
        }

        @Override
        public void sync() throws IOException {
            if (durable) {
                channel.force(false);
            }
        }

        @Override
        public long size() throws IOException {
            return channel.size();
        }

        @Override
        public void read(long offset, byte[] bytes, int length) throws IOException {
            for (int at = 0; at < length; ) {
                int read = channel.read(ByteBuffer.wrap(bytes, at, Math.min(length - at, PART_BYTES)), offset + at);
                if (read < 0) {
                    throw new EOFException("the file ends at byte " + (offset + at));
                }
                at += read;
            }
        }

        @Override
        public void close() throws IOException {
            channel.close();
        }
    }

    /** Declared as the interface, so that verifying {@link Platform} loads neither type. */
    static GrowingFiles get() {
        return INSTANCE;
    }

    @Override
    public Appender create(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            Files.deleteIfExists(file);
        }
        FileChannel channel = FileChannel.open(
                file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING);
        return new OpenFile(channel, Files.isRegularFile(file));
    }

    @Override
    public @Nullable Reader open(Path file) throws IOException {
        try {
            return new OpenFile(FileChannel.open(file), true);
        } catch (NoSuchFileException absent) {
            return null;
        }
    }
}
