package dev.scenewire.netty;

import dev.scenewire.net.Transport;

/** Carries messages over TCP or WebSocket. It holds only an address, so it can start any number of endpoints. */
public final class NettyTransport implements Transport {
    private final Address address;

    private NettyTransport(Address address) {
        this.address = address;
    }

    /**
     * A transport that listens on, or connects to, {@code tcp://host:port} or {@code ws://host:port/path}.
     *
     * <p>The path is optional, and an IPv6 host goes in brackets. With no host, as in {@code tcp://:7777}, it is
     * loopback; {@code tcp://0.0.0.0:7777} listens for other machines too. Port 0 listens on a free port, which
     * {@link Endpoint#address} gives.
     *
     * @throws IllegalArgumentException where the address has another form
     */
    public static NettyTransport of(String address) {
        return new NettyTransport(Address.parse(address));
    }

    @Override
    public Endpoint listen(Limits limits) {
        return new HostEndpoint(address, limits);
    }

    @Override
    public Endpoint connect(Limits limits) {
        return new ClientEndpoint(address, limits);
    }

    @Override
    public String toString() {
        return address.toString();
    }
}
