package dev.scenewire.net;

/** A client whose build matches the host's, and that has been told nothing yet. It joins unless it is refused. */
public interface JoinRequest {
    /** Who asks, with their name, credentials and address. */
    Player player();

    /** Turns the client away. It is shown the reason. */
    void refuse(String reason);
}
