package dev.scenewire;

/** Says that a world is still loading. {@link World#holdSceneChange} gives one. */
public interface SceneHold extends AutoCloseable {
    /** Ends the hold. Any thread may call this, and closing twice is harmless. */
    @Override
    void close();
}
