package dev.scenewire.server;

import dev.scenewire.Root;
import org.jspecify.annotations.Nullable;

/** Makes a server's worlds, as in {@code request -> ArenaRoot.host(request.transport())}. */
@FunctionalInterface
public interface WorldFactory {
    /**
     * Hosts a new world on the request's transport, or returns null to refuse. It may block, and may run for several
     * names at once, but never while the last world of the same name is open.
     */
    @Nullable
    Root open(WorldRequest request) throws Exception;
}
