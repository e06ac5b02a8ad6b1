package dev.scenewire.internal;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How much of a limit one address may take, and which connections count as being from one address. */
public final class AddressShares {
    /** A household, a classroom or a LAN party behind one router can fill any game of up to this size. */
    private static final int SMALLEST_SHARE = 32;

    private static final int IPV6_PREFIX_BYTES = 8;
    private static final Pattern WITH_PORT = Pattern.compile("(\\[[0-9A-Fa-f:.]+)(?:%.*)?](?::\\d+)?|([0-9.]+):\\d+");

    private AddressShares() {}

    /** Three quarters of a limit, so that many players can share an address and others still get in. */
    public static int of(int limit) {
        return Math.max(Math.min(limit, SMALLEST_SHARE), limit - limit / 4);
    }

    /**
     * The same text for all connections from one IPv4 address or one IPv6 /64, which is what one subscriber gets. An
     * address in any other form stands for itself.
     */
    public static String sourceOf(String remoteAddress) {
        Matcher address = WITH_PORT.matcher(remoteAddress);
        if (!address.matches()) {
            return remoteAddress;
        } else if (address.group(2) != null) {
            return address.group(2);
        }
        try {
            // A name in brackets is only ever parsed, never looked up.
            byte[] bytes = InetAddress.getByName(address.group(1) + "]").getAddress();
            Arrays.fill(bytes, Math.min(IPV6_PREFIX_BYTES, bytes.length), bytes.length, (byte) 0);
            return InetAddress.getByAddress(bytes).getHostAddress();
        } catch (UnknownHostException notIpv6) {
            return remoteAddress;
        }
    }
}
