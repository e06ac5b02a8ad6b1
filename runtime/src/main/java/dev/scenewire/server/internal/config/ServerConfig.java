package dev.scenewire.server.internal.config;

import dev.scenewire.internal.address.AddressShares;

/**
 * The values of a {@code ServerSettings}, which documents and checks them.
 *
 * @param chosenPerAddress the limit on connections from one address if the game has set one, or else 0
 */
public record ServerConfig(
        int threads,
        float lingerSeconds,
        float drainSeconds,
        int maxWorlds,
        int maxNewWorldsPerSecond,
        int maxConnections,
        int maxConnectionsPerAddress,
        int chosenPerAddress,
        int maxHandshakes,
        int maxMessageBytes,
        float handshakeSeconds,
        float stuckSeconds) {
    /** How much of a limit one address may take. It grows with the address's share of the connections. */
    public int addressShareOf(int limit) {
        long inProportion = (long) limit * Math.min(chosenPerAddress, maxConnections) / maxConnections;
        return Math.max(AddressShares.of(limit), (int) inProportion);
    }
}
