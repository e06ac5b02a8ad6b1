package dev.scenewire.internal.state;

/** What the three synced collections have in common. */
public interface SyncCollection {
    /** For the runtime only. */
    @SuppressWarnings("checkstyle:MethodName")
    Contents scenewire$contents();
}
