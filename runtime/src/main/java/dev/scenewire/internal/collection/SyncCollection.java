package dev.scenewire.internal.collection;

/** What the three synced collections have in common. */
public interface SyncCollection {
    /** For the runtime only. */
    @SuppressWarnings("checkstyle:MethodName")
    Contents scenewire$contents();
}
