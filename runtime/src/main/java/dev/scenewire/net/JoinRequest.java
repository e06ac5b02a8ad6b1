package dev.scenewire.net;

/** A client whose build matches the host's, and that has been told nothing yet. It joins unless it is refused or deferred.
 * Any thread may call these methods. */
public interface JoinRequest {
    /** Who asks, with their name, credentials and address. */
    Player player();

    /**
     * Leaves the decision open after {@code onJoinRequest} returns, while the world ticks on. Each behaviour has a request
     * of its own. With no answer within {@link NetworkSettings#withLoginSeconds loginSeconds}, the client is refused.
     */
    void defer();

    /** Ends the deferral. The client joins once no behaviour defers it, unless it has been refused or has left. */
    void accept();

    /** Turns the client away, unless it has joined. It is shown the reason. */
    void refuse(String reason);
}
