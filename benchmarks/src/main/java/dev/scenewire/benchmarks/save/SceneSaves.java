package dev.scenewire.benchmarks.save;

import dev.scenewire.World;
import dev.scenewire.benchmarks.measure.Job;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Scenewire's side of each work. */
public final class SceneSaves {
    private SceneSaves() {}

    /** Takes a snapshot, as bytes. */
    public static final class Saving implements Job {
        private final World world;
        private byte[] last = {};
        private long written;

        public Saving(int size) {
            world = Colony.of(size);
        }

        @Override
        public void run() {
            last = world.snapshot();
            written += last.length;
        }

        @Override
        public long result() {
            return Colony.digest(last);
        }

        @Override
        public long bytes() {
            return written;
        }

        @Override
        public int checkedRuns() {
            return SaveWorks.CHECKED_RUNS;
        }

        @Override
        public void close() {
            world.close();
        }
    }

    /** Loads a world from a snapshot: it makes, spawns and starts every object. */
    public static final class Restoring implements Job {
        private final byte[] snapshot;
        private @Nullable World last;

        public Restoring(int size) {
            try (World world = Colony.of(size)) {
                snapshot = world.snapshot();
            }
        }

        /** An offline world with no memory file holds nothing but heap, so it is dropped as Kryo's objects are. */
        @Override
        public void run() {
            last = null;
            last = Colony.restore(snapshot);
        }

        @Override
        public long result() {
            return last == null ? 0 : Colony.digest(last);
        }

        @Override
        public int checkedRuns() {
            return SaveWorks.CHECKED_RUNS;
        }
    }

    /** Saves to a file. What is timed is the call alone or, if {@code waits} is 1, all until the file is on the disk. */
    public static final class ToFile implements Job.Prepared {
        private final World world;
        private final Path folder;
        private final Path file;
        private final boolean waits;
        private CompletableFuture<Void> saving = CompletableFuture.allOf();

        public ToFile(int size, int waits) throws IOException {
            world = Colony.of(size);
            folder = Files.createTempDirectory("scenewire-benchmark");
            file = folder.resolve("colony.save");
            this.waits = waits == 1;
        }

        @Override
        public void prepare() {
            saving.join();
        }

        @Override
        public void run() {
            saving = world.save(file).toCompletableFuture();
            if (waits) {
                saving.join();
            }
        }

        @Override
        public long result() {
            saving.join();
            try {
                return Files.exists(file) ? Colony.digest(Files.readAllBytes(file)) : 0;
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }

        @Override
        public int checkedRuns() {
            return SaveWorks.CHECKED_RUNS;
        }

        @Override
        public void close() throws IOException {
            world.close();
            Files.deleteIfExists(file);
            Files.deleteIfExists(folder.resolve("colony.save.lock"));
            Files.delete(folder);
        }
    }
}
