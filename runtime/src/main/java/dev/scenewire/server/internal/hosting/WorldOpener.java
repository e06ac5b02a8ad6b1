package dev.scenewire.server.internal.hosting;

import dev.scenewire.Root;
import org.jspecify.annotations.Nullable;

/** Calls the game's {@code WorldFactory}. */
public interface WorldOpener {
    /** Returns null to refuse. It may block. */
    @Nullable
    Root open(OpenRequest request) throws Exception;
}
