package dev.scenewire.internal.platform;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** Storage in the file system. A file is replaced by renaming its {@code .draft}, under a lock on its {@code .lock}. */
enum DiskStorage implements Storage {
    INSTANCE;

    private static final int PART_BYTES = 1 << 20;

    /** Declared as the interface, so that verifying {@link Platform} loads neither type. */
    static Storage get() {
        return INSTANCE;
    }

    @Override
    public @Nullable Path locate(String setting) {
        try {
            if (!setting.startsWith("~/")) {
                return Path.of(setting).toAbsolutePath();
            }
            // For a user without an account, as in many containers, the JVM gives "?".
            Path home = Path.of(System.getProperty("user.home", ""));
            return home.isAbsolute() ? Path.of(home.toString(), setting.substring(2)) : null;
        } catch (InvalidPathException invalid) {
            throw new IllegalArgumentException(invalid.getReason(), invalid);
        }
    }

    @Override
    public Path absolute(Path path) {
        return path.toAbsolutePath();
    }

    /** Resolves as much of the path as exists. */
    @Override
    public Path canonical(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            Path parent = path.getParent();
            return parent == null
                    ? path
                    : canonical(parent).resolve(path.getFileName()).normalize();
        }
    }

    @Override
    public long size(Path file) throws IOException {
        try {
            return Files.size(file);
        } catch (NoSuchFileException absent) {
            return 0;
        }
    }

    @Override
    public byte @Nullable [] read(Path file) throws IOException {
        try {
            return FileRetries.read(file);
        } catch (NoSuchFileException absent) {
            return null;
        }
    }

    /** Through one channel, as another save may replace the file meanwhile. */
    @Override
    public byte @Nullable [] readChecked(Path file, int headerBytes, ObjLongConsumer<byte[]> check) throws IOException {
        try (FileChannel channel = FileRetries.openToRead(file)) {
            long size = channel.size();
            check.accept(readStart(channel, (int) Math.min(size, headerBytes)), size);
            return readStart(channel, Math.toIntExact(size));
        } catch (NoSuchFileException absent) {
            return null;
        }
    }

    private static byte[] readStart(FileChannel channel, int length) throws IOException {
        byte[] bytes = new byte[length];
        for (int at = 0; at < length; ) {
            // In parts, as the JDK copies each read through a direct buffer of its size, which it then keeps.
            int read = channel.read(ByteBuffer.wrap(bytes, at, Math.min(length - at, PART_BYTES)), at);
            if (read < 0) {
                return Arrays.copyOf(bytes, at);
            }
            at += read;
        }
        return bytes;
    }

    @Override
    public void whileLocked(Path file, LockedWork work) throws IOException, InterruptedException {
        Path target = realPath(file);
        // A file lock belongs to the whole process, and closing any channel to its file releases it. Another class
        // loader's copy of this class may use the file too, and an interned string is the one object that both find.
        synchronized (("scenewire save " + target).intern()) {
            try (FileChannel channel = FileChannel.open(beside(target, ".lock"), CREATE, READ, WRITE)) {
                work.run(ProcessLock.acquire(channel));
            }
        }
    }

    @Override
    public void replace(Path file, byte[] bytes) throws IOException {
        Path target = realPath(file);
        // The lock allows one writer, so one name is enough, and each save deletes the draft that a killed process
        // left.
        Path draft = beside(target, ".draft");
        Files.deleteIfExists(draft);
        try {
            try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
                for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
                    channel.write(rest);
                }
                channel.force(true);
            }
            FileRetries.replace(draft, target);
        } finally {
            Files.deleteIfExists(draft);
        }
        try (FileChannel folder = FileChannel.open(Objects.requireNonNull(target.getParent()), READ)) {
            folder.force(true);
        } catch (IOException unsupported) {
            // Windows cannot sync a folder. A power cut may then bring back the save before, which is whole too.
        }
    }

    /** Follows links, so that writers agree on the lock, and a link stays a link even while its target is missing. */
    private static Path realPath(Path path) throws IOException {
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            return path.toRealPath();
        }
        Path folder = Objects.requireNonNull(path.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        return folder.toRealPath().resolve(path.getFileName());
    }

    private static Path beside(Path file, String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }
}
