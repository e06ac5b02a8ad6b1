package dev.scenewire.internal.connection;

import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;

/** What a server of many worlds needs of the handshake, with no session at hand. */
public record Greeting(String world, boolean resumes) {
    /**
     * Finds where a client wants to go.
     *
     * @throws Violation where the message is no hello of this protocol
     */
    public static Greeting read(byte[] hello) {
        Destination destination = Handshake.readDestination(PlainBytes.input(hello));
        return new Greeting(destination.world(), destination.resumes());
    }

    /** Tells the client why, and closes its connection. */
    public static void turnAway(Transport.Connection connection, Disconnect cause) {
        try {
            Parts.send(connection, Handshake.writeBye(PlainBytes.output(), cause));
        } finally {
            connection.close();
        }
    }
}
