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
import java.util.Map;
import java.util.Objects;

/** A save on disk, which worlds and processes may share. It is only ever replaced whole, so reading needs no lock. */
public final class SaveFile {
    /** What is done under the file's lock. */
    interface LockedWork {
        void run(SaveLock lock) throws IOException;
    }

    private final Path path;

    private SaveFile(Path path) {
        this.path = path;
    }

    /** The file at an absolute path, under a name that is the same however the path leads to it. */
    static SaveFile at(Path path) {
        return new SaveFile(followLinks(path));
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

    Path path() {
        return path;
    }

    /** Empty where there is no file yet. */
    Table read() {
        try {
            if (Files.size(path) > SaveFormat.MOST_FILE_BYTES) {
                throw SaveFormat.damaged(path, "it is larger than any save");
            }
            return SaveFormat.read(HeldFiles.read(path), path);
        } catch (NoSuchFileException absent) {
            return new Table();
        } catch (IOException failure) {
            throw new SaveException(
                    "The save " + path + " cannot be read: " + failure + ". Make it a file that this user may read.",
                    failure);
        }
    }

    void whileLocked(LockedWork work) throws IOException, InterruptedException {
        Path target = realPath();
        // A file lock belongs to the whole process, and closing any channel to its file releases it. Another class
        // loader's copy of this class may use the file too, and an interned string is the one object that both find.
        synchronized (("scenewire save " + target).intern()) {
            try (FileChannel channel = FileChannel.open(beside(target, ".lock"), CREATE, READ, WRITE)) {
                work.run(SaveLock.acquire(channel));
            }
        }
    }

    /** Replaces the file with its present content and these edits, and returns the result. Needs the lock. */
    Table write(Table content, Map<String, Edit> edits) throws IOException {
        if (!Edit.changeAny(edits, content)) {
            return content;
        }
        Table table = content.copy();
        edits.forEach((name, edit) -> edit.applyTo(table, name));
        if (table.bytes() > SaveFormat.MOST_ENTRY_BYTES) {
            throw new SaveException(SaveFormat.tooLarge(table.bytes()), null);
        }
        replace(realPath(), SaveFormat.write(table));
        return table;
    }

    @Override
    public String toString() {
        return path.toString();
    }

    /** Resolves as much of the path as exists. */
    private static Path followLinks(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            Path parent = path.getParent();
            return parent == null
                    ? path
                    : followLinks(parent).resolve(path.getFileName()).normalize();
        }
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
            HeldFiles.replace(draft, target);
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
