package dev.scenewire.net;

/**
 * Teaches the network a type, such as an engine's vector. Declare a class that implements this and has a constructor
 * without arguments: the build finds it. Neither method sees null.
 *
 * @param <T> the type that it carries
 */
public interface Codec<T> {
    /** Writes a value. Equal values must give equal bytes. */
    void write(WireWriter out, T value);

    /** Reads all that {@link #write} wrote, into a new value. An exception drops the peer that sent it. */
    T read(WireReader in);
}
