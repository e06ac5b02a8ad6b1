package dev.scenewire.internal.schema;

import java.nio.ByteBuffer;

/** What peers compare of a linked scene, and what a world has to know before it shares the scene's objects. */
public interface SceneContent {
    /** The name of its root, such as {@code ArenaRoot}. */
    String name();

    /** All that the scene and its prefabs hold, and nothing that depends on the generated code. */
    ByteBuffer content();

    /** Lists the synced members of every class that the scene can make. */
    void describeTo(Catalog catalog);
}
