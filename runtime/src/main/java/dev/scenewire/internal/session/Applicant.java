package dev.scenewire.internal.session;

import dev.scenewire.internal.address.AddressShares;
import dev.scenewire.internal.connection.Handshake;
import dev.scenewire.net.Transport;

/**
 * A client that has the host's build, and is not in the session yet.
 *
 * @param scene the scene that its world is in. The hello is about the host's
 */
record Applicant(Transport.Connection connection, Handshake.Hello hello, String scene) {
    /** What its address has in common with others that count as one for the limit on each address. */
    String source() {
        return AddressShares.sourceOf(connection.remoteAddress());
    }
}
