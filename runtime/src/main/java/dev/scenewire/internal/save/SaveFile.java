package dev.scenewire.internal.save;

import dev.scenewire.SaveException;
import dev.scenewire.internal.memory.Table;
import dev.scenewire.internal.platform.Storage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** A table in {@link Storage}, which worlds and processes may share. */
final class SaveFile {
    private final Storage storage;
    private final Path path;

    /** The file at an absolute path. */
    SaveFile(Storage storage, Path path) {
        this.storage = storage;
        this.path = storage.canonical(path);
    }

    /** The absolute path for a project's setting. */
    static Path locate(Storage storage, String setting) {
        String fix = ". Set 'memory: {file: ...}' in scenewire.yaml, or use WorldSettings.withMemoryFile.";
        Path found;
        try {
            found = storage.locate(setting);
        } catch (IllegalArgumentException invalid) {
            throw new SaveException("The save " + setting + " is no path here: " + invalid.getMessage() + fix, invalid);
        }
        if (found == null) {
            throw new SaveException("The save " + setting + " has no place: this user has no home" + fix, null);
        }
        return found;
    }

    Path path() {
        return path;
    }

    /** Empty where there is no file yet. */
    Table read() {
        try {
            if (storage.size(path) > SaveFormat.MOST_FILE_BYTES) {
                throw SaveFormat.damaged(path, "it is larger than any save");
            }
            byte[] bytes = storage.read(path);
            return bytes == null ? new Table() : SaveFormat.read(bytes, path);
        } catch (IOException failure) {
            throw new SaveException(
                    "The save " + path + " cannot be read: " + failure + ". Make it a file that this user may read.",
                    failure);
        }
    }

    void whileLocked(Storage.LockedWork work) throws IOException, InterruptedException {
        try {
            storage.whileLocked(path, work);
        } catch (Storage.LockTimeoutException timeout) {
            throw new SaveException(String.valueOf(timeout.getMessage()), null);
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
        storage.replace(path, SaveFormat.write(table));
        return table;
    }

    @Override
    public String toString() {
        return String.valueOf(path);
    }
}
