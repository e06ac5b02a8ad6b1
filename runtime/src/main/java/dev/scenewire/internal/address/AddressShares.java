package dev.scenewire.internal.address;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** How much of a limit one address may take, and which connections count as being from one address. */
public final class AddressShares {
    /** A household, a classroom or a LAN party behind one router can fill any game of up to this size. */
    private static final int SMALLEST_SHARE = 32;

    private static final int IPV6_GROUPS = 8;
    private static final int PREFIX_GROUPS = 4;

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
        if (remoteAddress.matches("[0-9.]+:\\d+")) {
            return remoteAddress.substring(0, remoteAddress.indexOf(':'));
        } else if (remoteAddress.contains(":::") || !remoteAddress.matches("\\[[0-9A-Fa-f:.]+(%.*)?](:\\d+)?")) {
            return remoteAddress;
        }
        String address = remoteAddress.substring(1).split("[%\\]]", 2)[0].toLowerCase(Locale.ROOT);
        return address.startsWith("::ffff:") && address.contains(".")
                ? address.substring(address.lastIndexOf(':') + 1)
                : prefixOf(address);
    }

    /** By its text alone, as the runtime uses no network classes. */
    private static String prefixOf(String ipv6) {
        long written = Arrays.stream(ipv6.split(":", -1))
                .filter(group -> !group.isEmpty())
                .count();
        String zeros = ":" + "0:".repeat((int) Math.max(0, IPV6_GROUPS - written));
        return Arrays.stream(ipv6.replace("::", zeros).split(":", -1))
                .filter(group -> !group.isEmpty())
                .limit(PREFIX_GROUPS)
                .map(group -> group.replaceFirst("^0+(?=.)", ""))
                .collect(Collectors.joining(":", "", "::/64"));
    }
}
