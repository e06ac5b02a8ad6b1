package dev.scenewire.internal.authority;

import dev.scenewire.internal.player.Audience;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.SharedObject;
import org.jspecify.annotations.Nullable;

/** Hears of the host's decisions that its clients have to be told. Offline there are none, so each does nothing. */
public interface AuthorityListener {
    /** A group has been given its ids. It has no owner yet, and has not started. */
    default void spawned(SharedObject root) {}

    default void ownerChanged(SharedObject object, @Nullable PlayerState before) {}

    /** Sends a call that is for an owner or for the chosen players. */
    default void send(Replica replica, Arguments arguments, Audience chosen, PlayerState sender) {}
}
