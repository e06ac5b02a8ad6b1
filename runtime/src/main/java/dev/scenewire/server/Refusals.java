package dev.scenewire.server;

import dev.scenewire.internal.connection.Greeting;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;

/** Turns away connections that no world has taken. All are counted, but a flood must not fill the disk with lines. */
final class Refusals {
    private final Tally totals;
    private final ServerLog log;
    private long unlogged;

    Refusals(Tally totals, ServerLog log) {
        this.totals = totals;
        this.log = log;
    }

    void refuse(Transport.Connection connection, Disconnect.Reason reason, String detail) {
        refuse(connection, new Disconnect(reason, detail));
    }

    void refuse(Transport.Connection connection, Disconnect cause) {
        totals.addRefusal(cause.reason());
        if (!log.warnSparingly(
                cause.reason(), "Refused a connection from " + connection.remoteAddress() + ": " + cause)) {
            unlogged++;
        }
        Greeting.turnAway(connection, cause);
    }

    /** Says, as the server stops, how many had no line of their own. */
    void summarise() {
        if (unlogged > 0) {
            log.warn("Refused " + unlogged + " more connections");
        }
    }
}
