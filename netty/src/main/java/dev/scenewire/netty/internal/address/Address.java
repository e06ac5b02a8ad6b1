package dev.scenewire.netty.internal.address;

import io.netty.util.NetUtil;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where to listen or connect.
 *
 * @param host a name or an IP address, with its brackets if that is IPv6
 * @param path empty, or from the first slash on, with any query
 * @param pin the one certificate that a client accepts, if the address ends with one
 */
public record Address(
        Scheme scheme,
        String host,
        int port,
        String path,
        @Nullable CertificatePin pin) {
    private static final String LOOPBACK = "127.0.0.1";
    private static final Map<Scheme, String> DEFAULT_PORTS = Map.of(Scheme.WS, "80", Scheme.WSS, "443");
    private static final int MAX_PORT = 65_535;
    // Loose, so that each part can have its own message. URI refuses a missing host, and a name with an underscore.
    private static final Pattern PARTS = Pattern.compile(
            "(?<scheme>[^:/]+)://(?<host>[^/?#]*?)(?::(?<port>[^:/?#\\]]*))?(?<path>[/?][^#]*|)(?:#(?<pin>.*))?",
            Pattern.DOTALL);
    private static final Pattern NAME = Pattern.compile("[\\w.-]+");
    private static final Pattern PORT = Pattern.compile("\\d{1,5}");

    public static Address parse(String text) {
        Matcher parts = PARTS.matcher(text.strip());
        if (!parts.matches()) {
            throw invalid(text, "has no scheme. Start it with one of " + Scheme.choices());
        }
        Scheme scheme = Scheme.named(parts.group("scheme"))
                .orElseThrow(() -> invalid(text, "has an unsupported scheme. Use one of " + Scheme.choices()));
        String host = parts.group("host").isEmpty() ? LOOPBACK : parts.group("host");
        String port = parts.group("port") == null ? DEFAULT_PORTS.get(scheme) : parts.group("port");
        String path = (parts.group("path").startsWith("?") ? "/" : "") + parts.group("path");
        if (!isHost(host)) {
            throw invalid(text, "has a bad host. Use a name, an IPv4 address, or IPv6 in brackets, as in [::1]:7777");
        }
        if (port == null || port.isEmpty()) {
            throw invalid(text, "has no port. Add one, as in " + new Address(scheme, host, 7777, "", null));
        }
        if (!PORT.matcher(port).matches() || Integer.parseInt(port) > MAX_PORT) {
            throw invalid(text, "has a bad port. Use a number from 1 to " + MAX_PORT + ", or 0 for any free port");
        }
        if (!path.isEmpty() && !scheme.isWebSocket()) {
            throw invalid(
                    text, "has a path or a query, which " + scheme.prefix() + " does not take. End it after the port");
        }
        if (!isPath(path)) {
            throw invalid(text, "has a bad path. Percent-encode its special characters, as in /my%20game");
        }
        return new Address(scheme, host, Integer.parseInt(port), path, parsePin(text, scheme, parts.group("pin")));
    }

    public Address withPin(@Nullable CertificatePin other) {
        return new Address(scheme, host, port, path, other);
    }

    /** The host as a certificate names it. */
    public String hostWithoutBrackets() {
        return host.startsWith("[") ? host.substring(1, host.length() - 1) : host;
    }

    /** Whether the host is this machine's loopback, going by its text alone. */
    public boolean isLoopback() {
        InetAddress literal = NetUtil.createInetAddressFromIpAddressString(host);
        return isLocalhost() || (literal != null && literal.isLoopbackAddress());
    }

    /** Whether to resolve the host may block. */
    public boolean needsLookUp() {
        return !isLocalhost() && NetUtil.createByteArrayFromIpAddressString(host) == null;
    }

    /** Every address of the host, in the order to try them. */
    public List<InetAddress> resolveAll() throws UnknownHostException {
        return isLocalhost()
                ? List.of(NetUtil.LOCALHOST4, NetUtil.LOCALHOST6)
                : interleaved(InetAddress.getAllByName(host));
    }

    /** IPv6 first and then each family in turn, as in RFC 8305, so that a broken family delays little. */
    static List<InetAddress> interleaved(InetAddress... addresses) {
        Queue<InetAddress> ipv6 = new ArrayDeque<>();
        Queue<InetAddress> ipv4 = new ArrayDeque<>();
        Stream.of(addresses).distinct().forEach(ip -> (ip instanceof Inet6Address ? ipv6 : ipv4).add(ip));
        List<InetAddress> order = new ArrayList<>();
        while (!ipv6.isEmpty() || !ipv4.isEmpty()) {
            Stream.of(ipv6, ipv4).filter(family -> !family.isEmpty()).forEach(family -> order.add(family.remove()));
        }
        return order;
    }

    /** Where to listen. No name server has a say in where {@code localhost} leads. */
    public InetSocketAddress resolve() throws UnknownHostException {
        return new InetSocketAddress(InetAddress.getByName(isLocalhost() ? LOOPBACK : host), port);
    }

    /** What a client joins once this address is bound. A wildcard is no place to connect to, so it gives loopback. */
    public Address boundTo(InetSocketAddress bound) {
        return new Address(
                scheme, bound.getAddress().isAnyLocalAddress() ? LOOPBACK : host, bound.getPort(), path, pin);
    }

    public String authority() {
        return host + ":" + port;
    }

    @Override
    public String toString() {
        return scheme.prefix() + authority() + path + (pin == null ? "" : "#" + pin);
    }

    private boolean isLocalhost() {
        return host.equalsIgnoreCase("localhost");
    }

    private static @Nullable CertificatePin parsePin(String text, Scheme scheme, @Nullable String pin) {
        if (pin == null) {
            return null;
        }
        if (!scheme.isEncrypted()) {
            throw invalid(
                    text,
                    "has a pin after its #, but " + scheme.prefix() + " has no certificates. Use wss:// or quic://");
        }
        return CertificatePin.parse(pin)
                .orElseThrow(() -> invalid(text, "has a bad pin. End it with #sha256= and 64 hex digits"));
    }

    private static boolean isHost(String host) {
        return host.startsWith("[")
                ? NetUtil.isValidIpV6Address(host)
                : NAME.matcher(host).matches();
    }

    private static boolean isPath(String path) {
        try {
            return new URI("//host" + path).toASCIIString().endsWith(path);
        } catch (URISyntaxException bad) {
            return false;
        }
    }

    private static IllegalArgumentException invalid(String text, String problemAndFix) {
        return new IllegalArgumentException("The address \"" + text + "\" " + problemAndFix);
    }
}
