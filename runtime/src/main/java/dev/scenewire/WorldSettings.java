package dev.scenewire;

import dev.scenewire.internal.snapshot.Source;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a world runs. Immutable: each {@code with} method returns a changed copy. */
public final class WorldSettings {
    private final int fixedRate;
    private final int maxFixedSteps;
    private final boolean rethrow;
    private final boolean updatesByClass;
    private final boolean savesMemory;
    private final @Nullable Path memoryFile;
    private final @Nullable Source restore;
    private final @Nullable Migration migration;

    private WorldSettings(
            int fixedRate,
            int maxFixedSteps,
            boolean rethrow,
            boolean updatesByClass,
            boolean savesMemory,
            @Nullable Path memoryFile,
            @Nullable Source restore,
            @Nullable Migration migration) {
        this.fixedRate = fixedRate;
        this.maxFixedSteps = maxFixedSteps;
        this.rethrow = rethrow;
        this.updatesByClass = updatesByClass;
        this.savesMemory = savesMemory;
        this.memoryFile = memoryFile;
        this.restore = restore;
        this.migration = migration;
    }

    /** 60 fixed steps a second, at most 8 of them in a tick, failed callbacks logged, and the project's own save. */
    public static WorldSettings defaults() {
        return new WorldSettings(60, 8, false, false, true, null, null, null);
    }

    /** Sets how many fixed steps make a second. */
    public WorldSettings withFixedRate(int stepsPerSecond) {
        return new WorldSettings(
                positive(stepsPerSecond, "fixed rate"),
                maxFixedSteps,
                rethrow,
                updatesByClass,
                savesMemory,
                memoryFile,
                restore,
                migration);
    }

    /** Caps the fixed steps of one tick. Time beyond the cap is dropped, so that a stall cannot spiral. */
    public WorldSettings withMaxFixedSteps(int steps) {
        return new WorldSettings(
                fixedRate,
                positive(steps, "cap on fixed steps"),
                rethrow,
                updatesByClass,
                savesMemory,
                memoryFile,
                restore,
                migration);
    }

    /** Sets whether a callback's exception leaves the tick, as tests want, or is logged. */
    public WorldSettings withRethrow(boolean rethrow) {
        return new WorldSettings(
                fixedRate, maxFixedSteps, rethrow, updatesByClass, savesMemory, memoryFile, restore, migration);
    }

    /**
     * Sets whether update callbacks run class by class, which is faster where many behaviours of mixed classes update.
     * Classes then go in the order that their first behaviours joined.
     */
    public WorldSettings withUpdatesByClass(boolean updatesByClass) {
        return new WorldSettings(
                fixedRate, maxFixedSteps, rethrow, updatesByClass, savesMemory, memoryFile, restore, migration);
    }

    /** Saves persistent memory in this file, in place of the project's. */
    public WorldSettings withMemoryFile(Path file) {
        return new WorldSettings(
                fixedRate,
                maxFixedSteps,
                rethrow,
                updatesByClass,
                true,
                Objects.requireNonNull(file, "file"),
                restore,
                migration);
    }

    /** Keeps persistent memory off the disk: it starts empty, and ends with the world. */
    public WorldSettings withoutMemoryFile() {
        return new WorldSettings(fixedRate, maxFixedSteps, rethrow, updatesByClass, false, null, restore, migration);
    }

    /**
     * Has {@code load} and {@code host} continue from a file that {@link World#save} wrote, or throw {@link SaveException}.
     * The world is then in the saved scene, whichever root loads it. A client ignores this, as it gets its host's state.
     */
    public WorldSettings withRestore(Path file) {
        return withSaves(Source.of(Objects.requireNonNull(file, "file")), migration);
    }

    /** The same for a copy of what {@link World#snapshot()} gave. */
    public WorldSettings withRestore(byte[] snapshot) {
        return withSaves(Source.of(snapshot.clone()), migration);
    }

    /** Sets what becomes of older data that has no place: in a restored world, a restored product and persistent memory. */
    public WorldSettings withMigration(Migration migration) {
        return withSaves(restore, Objects.requireNonNull(migration, "migration"));
    }

    /** Fixed steps a second. */
    public int fixedRate() {
        return fixedRate;
    }

    /** The most fixed steps that one tick runs. */
    public int maxFixedSteps() {
        return maxFixedSteps;
    }

    /** Whether a callback's exception leaves the tick. */
    public boolean rethrow() {
        return rethrow;
    }

    /** Whether update callbacks run class by class. */
    public boolean updatesByClass() {
        return updatesByClass;
    }

    /** Whether persistent memory uses the disk. */
    public boolean savesMemory() {
        return savesMemory;
    }

    /** The file that takes the place of the project's, or null. */
    public @Nullable Path memoryFile() {
        return memoryFile;
    }

    /** The rules for older saves. */
    public Migration migration() {
        return migration == null ? Migration.none() : migration;
    }

    @Nullable
    Source restoreSource() {
        return restore;
    }

    private WorldSettings withSaves(@Nullable Source source, @Nullable Migration rules) {
        return new WorldSettings(
                fixedRate, maxFixedSteps, rethrow, updatesByClass, savesMemory, memoryFile, source, rules);
    }

    private static int positive(int value, String what) {
        if (value < 1) {
            throw new IllegalArgumentException("The " + what + " is " + value + "; it must be at least 1");
        }
        return value;
    }
}
