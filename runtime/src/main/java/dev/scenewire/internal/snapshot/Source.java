package dev.scenewire.internal.snapshot;

import dev.scenewire.SaveException;
import dev.scenewire.SceneLoadException;
import dev.scenewire.internal.platform.Platform;
import dev.scenewire.internal.platform.Storage;
import dev.scenewire.internal.wire.Violation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where a save comes from: a file, or bytes that the game holds. It words the failures of a restore. */
public final class Source {
    private final @Nullable Path file;
    private final byte @Nullable [] bytes;

    private Source(@Nullable Path file, byte @Nullable [] bytes) {
        this.file = file;
        this.bytes = bytes;
    }

    public static Source of(Path file) {
        return new Source(file, null);
    }

    public static Source of(byte[] bytes) {
        return new Source(null, bytes);
    }

    /** Runs a step of a restore, and turns whatever the save causes in it into a {@link SaveException}. */
    public <T> T guard(Supplier<T> step) {
        try {
            return step.get();
        } catch (SaveException | SceneLoadException explained) {
            throw explained;
        } catch (Violation violation) {
            throw damaged(Violation.shortened(String.valueOf(violation.getMessage())));
        } catch (RuntimeException failure) {
            throw refused("cannot be restored: " + failure, failure);
        } catch (OutOfMemoryError failure) {
            // All that the step has made is garbage by now.
            throw refused("needs more memory than this process has. Raise it with -Xmx", failure);
        }
    }

    byte[] read() {
        if (file == null) {
            return Objects.requireNonNull(bytes);
        }
        Storage storage = Platform.storage();
        try {
            byte[] content = storage.readChecked(
                    storage.absolute(file),
                    Envelope.HEADER_BYTES,
                    (start, size) -> Envelope.checkHeader(start, size, this));
            if (content == null) {
                throw new SaveException(
                        this + " is missing. Load without withRestore to start a new game, or correct the path.", null);
            }
            return content;
        } catch (IOException failure) {
            throw refused("cannot be read: " + failure + ". Make it a file that this user may read", failure);
        }
    }

    SaveException damaged(String how) {
        return refused("is damaged: " + how + ". Restore it from a backup", null);
    }

    SaveException refused(String predicate, @Nullable Throwable cause) {
        String sentence = this + " " + predicate + (predicate.endsWith(".") ? "" : ".");
        return new SaveException(file == null ? sentence : sentence + " The file is left as it is.", cause);
    }

    @Override
    public String toString() {
        return file == null ? "The snapshot" : "The save " + Platform.storage().absolute(file);
    }
}
