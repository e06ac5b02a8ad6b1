package dev.scenewire.internal.save;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * The runtime's only process-wide state: the save files that worlds have open. Worlds that know nothing of each other
 * may name the same file, and have no other place to meet.
 */
final class OpenSaves {
    /**
     * Weak, so that the values of a world which is dropped without being closed can be collected. Until they are saved,
     * the {@link Saver}'s thread keeps them reachable.
     */
    private static final Map<Path, WeakReference<SharedSave>> BY_FILE = new HashMap<>();

    private OpenSaves() {}

    static synchronized SharedSave open(SaveFile file, int limitSeconds) {
        WeakReference<SharedSave> known = BY_FILE.get(file.path());
        SharedSave save = known == null ? null : known.get();
        if (save == null) {
            BY_FILE.values().removeIf(other -> other.get() == null);
            save = new SharedSave(file, limitSeconds);
            BY_FILE.put(file.path(), new WeakReference<>(save));
        }
        save.worlds++;
        return save;
    }

    /** Returns whether that was the file's last world. The next one then starts from the file alone. */
    static synchronized boolean close(SharedSave save) {
        if (--save.worlds > 0) {
            return false;
        }
        BY_FILE.values().removeIf(other -> other.get() == save);
        return true;
    }
}
