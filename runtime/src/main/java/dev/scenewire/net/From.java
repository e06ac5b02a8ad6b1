package dev.scenewire.net;

/** Who has authority over a {@link Sync} field. */
public enum From {
    /** The host. */
    HOST,
    /** The object's owner, or the host while it has none. */
    OWNER
}
