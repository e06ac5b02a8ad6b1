package dev.scenewire.server.internal.connection;

import dev.scenewire.internal.connection.Greeting;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import dev.scenewire.server.internal.monitoring.ServerLog;
import dev.scenewire.server.internal.monitoring.StatsAccumulator;

/**
 * Refuses connections that no world has accepted. It counts them all but logs only some, so a flood cannot fill the
 * disk.
 */
public final class ConnectionRefuser {
    private final StatsAccumulator totals;
    private final ServerLog log;
    private long unlogged;

    public ConnectionRefuser(StatsAccumulator totals, ServerLog log) {
        this.totals = totals;
        this.log = log;
    }

    public void refuse(Transport.Connection connection, Disconnect.Reason reason, String detail) {
        refuse(connection, new Disconnect(reason, detail));
    }

    public void refuse(Transport.Connection connection, Disconnect cause) {
        totals.addRefusal(cause.reason());
        if (!log.warnLimited(
                cause.reason(), "Refused a connection from " + connection.remoteAddress() + ": " + cause)) {
            unlogged++;
        }
        Greeting.turnAway(connection, cause);
    }

    /** Logs, as the server stops, how many refusals were not logged singly. */
    public void summarise() {
        if (unlogged > 0) {
            log.warn("Refused " + unlogged + " more connections");
        }
    }
}
