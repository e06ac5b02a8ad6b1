package dev.scenewire.internal.platform;

/** A source of bytes that cannot be guessed. */
public interface RandomBytes {
    void fill(byte[] bytes);
}
