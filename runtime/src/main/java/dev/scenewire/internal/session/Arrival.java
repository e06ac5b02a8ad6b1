package dev.scenewire.internal.session;

/**
 * How a player has come to a new connection.
 *
 * @param resumed whether they had their place already
 * @param sameWorld whether they resume with the world that they had, and not in a new one with a stored token
 * @param scene the name of the scene that their world is in
 */
public record Arrival(boolean resumed, boolean sameWorld, String scene) {}
