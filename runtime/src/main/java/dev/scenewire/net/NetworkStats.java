package dev.scenewire.net;

import java.util.List;
import java.util.Map;

/**
 * A session's figures at one moment. Totals count from its start, and bytes are those given to and taken from the
 * transport.
 *
 * @param lines a host's connected clients, or a client's one connection to its host
 * @param away how many players are waited for, as their connection broke
 * @param drops how many connections have ended or been refused, for each reason that has occurred
 * @param discards how many datagrams or parts of one have been passed over, for each cause that has occurred
 */
public record NetworkStats(
        List<Line> lines,
        int away,
        long bytesSent,
        long bytesReceived,
        Map<Disconnect.Reason, Long> drops,
        Map<Discard, Long> discards) {

    /**
     * One connection.
     *
     * @param player the id of the player at its other end
     * @param roundTrip smoothed, in seconds, with the wait for each side's next tick; 0 until it is measured
     * @param loss the recent share of lost datagrams, in the worse direction; 0 on a transport that has none
     * @param queuedBytes what has yet to be sent. On a client, that includes what waits for the host's pace
     * @param backlog how many behaviours have changes that wait for the send budget, or for the client to read
     */
    public record Line(
            int player,
            double roundTrip,
            double loss,
            long bytesSent,
            long bytesReceived,
            long queuedBytes,
            int backlog) {}

    /** Why something that came in a datagram had no effect. */
    public enum Discard {
        /** It had arrived before. */
        DUPLICATE,
        /** Something newer had overtaken it. */
        STALE,
        /** It was for an object that has gone, has yet to appear or has changed hands. */
        NO_TARGET
    }

    public NetworkStats {
        lines = List.copyOf(lines);
        drops = Map.copyOf(drops);
        discards = Map.copyOf(discards);
    }
}
