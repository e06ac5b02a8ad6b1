package dev.scenewire.internal.save;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.scenewire.SaveException;
import dev.scenewire.internal.memory.Table;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Objects;

/** A save on disk, which worlds and processes may share. It is only ever replaced whole, so reading needs no lock. */
public final class SaveFile {
    private static final int LOCK_WAIT_SECONDS = 5;
    private static final int LOCK_POLL_MILLIS = 5;

    private final Path path;

    SaveFile(Path path) {
        this.path = path;
    }

    /** The absolute path for a project's setting. */
    public static Path locate(String setting) {
        String fix = ". Set 'memory: {file: ...}' in scenewire.yaml, or use WorldSettings.withMemoryFile.";
        try {
            if (!setting.startsWith("~/")) {
                return Path.of(setting).toAbsolutePath();
            }
            // For a user without an account, as in many containers, the JVM gives "?".
            Path home = Path.of(System.getProperty("user.home", ""));
            if (!home.isAbsolute()) {
                throw new SaveException("The save " + setting + " has no place: this user has no home" + fix, null);
            }
            return Path.of(home.toString(), setting.substring(2));
        } catch (InvalidPathException invalid) {
            throw new SaveException("The save " + setting + " is no path here: " + invalid.getReason() + fix, invalid);
        }
    }

    /** Empty where there is no file yet. */
    Table read() {
        try {
            if (Files.size(path) > SaveFormat.MOST_FILE_BYTES) {
                throw SaveFormat.damaged(path, "it is larger than any save");
            }
            return SaveFormat.read(Files.readAllBytes(path), path);
        } catch (NoSuchFileException absent) {
            return new Table();
        } catch (IOException failure) {
            throw new SaveException(
                    "The save " + path + " cannot be read: " + failure + ". Make it a file that this user may read.",
                    failure);
        }
    }

    /** Reads the file, applies the edits and replaces it, while no other writer can. */
    void update(Map<String, Edit> edits) throws IOException, InterruptedException {
        Path target = realPath();
        // A file lock belongs to the whole process, and closing any channel to its file releases it. So the worlds of
        // one JVM take turns first, on the one object that they can all find, whichever class loader they have.
        synchronized (("scenewire save " + target).intern()) {
            try (FileChannel lock = FileChannel.open(beside(target, ".lock"), CREATE, WRITE)) {
                acquire(lock);
                Table table = read();
                edits.forEach((name, edit) -> edit.applyTo(table, name));
                if (table.bytes() > SaveFormat.MOST_ENTRY_BYTES) {
                    throw new SaveException(tooLarge(table.bytes()), null);
                }
                replace(target, SaveFormat.write(table));
            }
        }
    }

    static String tooLarge(long bytes) {
        return "Persistent memory would take " + bytes + " bytes, and the limit is " + SaveFormat.MOST_ENTRY_BYTES
                + ". Remove keys, or keep large data in files of its own.";
    }

    /** Follows links, so that writers agree on the lock, and a link stays a link even while its target is missing. */
    private Path realPath() throws IOException {
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            return path.toRealPath();
        }
        Path folder = Objects.requireNonNull(path.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        return folder.toRealPath().resolve(path.getFileName());
    }

    /** The wait has an end, so that a suspended process cannot keep another from closing. */
    private static void acquire(FileChannel lock) throws IOException, InterruptedException {
        for (int waited = 0; lock.tryLock() == null; waited += LOCK_POLL_MILLIS) {
            if (waited >= LOCK_WAIT_SECONDS * 1000) {
                throw new SaveException(
                        "Another process has held its lock for " + LOCK_WAIT_SECONDS + " s. Resume or end that one.",
                        null);
            }
            Thread.sleep(LOCK_POLL_MILLIS);
        }
    }

    private static void replace(Path target, byte[] bytes) throws IOException {
        // Under the lock one name is enough, so each save clears away what a killed one left.
        Path draft = beside(target, ".draft");
        Files.deleteIfExists(draft);
        try {
            try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
                for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
                    channel.write(rest);
                }
                channel.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        try (FileChannel folder = FileChannel.open(Objects.requireNonNull(target.getParent()), READ)) {
            folder.force(true);
        } catch (IOException unsupported) {
            // Windows cannot sync a folder. A power cut may then bring back the save before, which is whole too.
        }
    }

    private static Path beside(Path file, String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }
}
