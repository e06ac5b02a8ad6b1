package dev.scenewire.net;

/** Who may make a call. Each includes those before it. */
public enum Callers {
    /** The host alone. */
    HOST,
    /** The object's owner too. */
    OWNER,
    /** Every player. */
    ANYONE
}
