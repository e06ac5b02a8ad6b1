package dev.scenewire.net;

import dev.scenewire.internal.log.OneLine;

/**
 * Why a connection ended.
 *
 * @param detail the cause in words. It may come from the other side, so control characters in it are escaped
 */
public record Disconnect(Reason reason, String detail) {
    /** The kinds of cause. A constant's position is its code on the wire, so new ones go last. */
    public enum Reason {
        /** The client chose to leave. */
        LEFT,
        /** The host closed its world. */
        HOST_CLOSED,
        /** The game called {@link Network#kick}. */
        KICKED,
        /** The game's own check refused the client. */
        REFUSED,
        /** The two sides differ in protocol, synced members or scene. */
        MISMATCH,
        /** The host has as many connections as it allows. */
        FULL,
        /** The connection could not be made, or broke. */
        CONNECTION_LOST,
        /** The other side was silent, or its world paused, for too long. */
        TIMED_OUT,
        /** The other side stopped reading what it was sent. */
        NOT_READING,
        /** The client ignored the pace that the host set for its calls or bytes. */
        FLOOD,
        /** A message, a collection or the world passed its limit. */
        TOO_LARGE,
        /** The other side sent something that the protocol does not allow. */
        MALFORMED,
        /** The client called or wrote what it has no right to. */
        FORBIDDEN,
        /** The host's certificate is not one that this client trusts, or credentials would travel unencrypted. */
        UNTRUSTED,
        /** The token for resuming is wrong, has expired or has been used. */
        BAD_TOKEN
    }

    public Disconnect {
        detail = OneLine.of(detail);
    }

    @Override
    public String toString() {
        return detail.isEmpty() ? reason.name() : reason + ": " + detail;
    }
}
