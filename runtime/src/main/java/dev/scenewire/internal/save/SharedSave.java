package dev.scenewire.internal.save;

/** All that the worlds of one file have in common. Each world's {@link SharedEntries} drives these parts. */
final class SharedSave {
    final SaveFile file;
    final SharedTable table = new SharedTable();
    final TickLock tickLock = new TickLock();
    final Saver saver;

    /** How many have it open, as counted by {@link OpenSaves}. */
    int worlds;

    SharedSave(SaveFile file) {
        this.file = file;
        saver = new Saver(file, table);
    }
}
