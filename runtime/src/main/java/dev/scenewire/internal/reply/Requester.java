package dev.scenewire.internal.reply;

import dev.scenewire.net.Reply;
import org.jspecify.annotations.Nullable;

/** Whoever waits for the answer to one call: a reply in this world, or another peer. Call one of the methods, once. */
public interface Requester {
    void succeed(@Nullable Object value);

    void fail(Reply.Failure failure);

    default void fail(Reply.Reason reason, String detail) {
        fail(new Reply.Failure(reason, detail));
    }
}
