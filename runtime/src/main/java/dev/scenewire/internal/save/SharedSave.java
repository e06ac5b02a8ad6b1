package dev.scenewire.internal.save;

/** All that the worlds of one file have in common. Each world's {@link SharedEntries} drives these parts. */
final class SharedSave {
    final SaveFile file;
    final int limitSeconds;
    final SharedTable table = new SharedTable();
    final TickLock tickLock;
    final Saver saver;

    /** How many have it open, as counted by {@link OpenSaves}. */
    int worlds;

    /** The limit is how long one tick may keep another world, another process or the JVM's exit waiting. */
    SharedSave(SaveFile file, int limitSeconds) {
        this.file = file;
        this.limitSeconds = limitSeconds;
        tickLock = new TickLock(file, table, limitSeconds);
        saver = new Saver(this);
    }
}
