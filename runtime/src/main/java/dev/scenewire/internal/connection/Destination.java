package dev.scenewire.internal.connection;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;

/**
 * Part of a hello: which world a client asks for and, if it resumes, which place in it.
 *
 * @param token empty for a new player
 * @param attempt rises with each of a client's hellos, so that an earlier one cannot be played again
 */
public record Destination(String world, String token, long attempt) {
    static Destination read(Input in) {

        String world = in.readString();
        if (!Protocol.isWorldName(world)) {
            throw Violation.malformed("it asked for a world by a name that none can have; " + Protocol.WORLD_NAME_RULE);
        }
        return new Destination(world, in.readString(), in.readId());
    }

    void write(Output out) {
        out.writeString(world);
        out.writeString(token);
        out.writeVarint(attempt);
    }

    public boolean resumes() {
        return !token.isEmpty();
    }
}
