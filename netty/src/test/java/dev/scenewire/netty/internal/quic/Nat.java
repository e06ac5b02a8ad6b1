package dev.scenewire.netty.internal.quic;

import dev.scenewire.netty.internal.address.Address;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.SocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Stands between one QUIC client and its host, and gives the client a new public address whenever a test asks. */
final class Nat implements AutoCloseable {
    private final Address host;
    private final DatagramSocket inside = new DatagramSocket(0, InetAddress.getLoopbackAddress());

    /** Old ones stay bound, so that the system cannot give a port out again. What they receive is lost. */
    private final List<DatagramSocket> mappings = new CopyOnWriteArrayList<>();

    private volatile DatagramSocket outside;
    private volatile SocketAddress client;
    private volatile byte[] lastSent;

    Nat(String hostAddress) throws IOException {
        host = Address.parse(hostAddress);
        rebind("127.0.0.1");
        relay(inside, packet -> {
            client = packet.getSocketAddress();
            byte[] bytes = Arrays.copyOf(packet.getData(), packet.getLength());
            outside.send(new DatagramPacket(bytes, bytes.length, host.resolve()));
            lastSent = bytes;
        });
    }

    String address() {
        return new Address(host.scheme(), host.host(), inside.getLocalPort(), "", host.pin()).toString();
    }

    /** The client's latest packet. */
    byte[] lastSent() {
        return lastSent.clone();
    }

    void rebind(String ip) throws IOException {
        DatagramSocket mapping = new DatagramSocket(0, InetAddress.getByName(ip));
        mappings.add(mapping);
        outside = mapping;
        relay(mapping, packet -> {
            if (mapping == outside) {
                inside.send(new DatagramPacket(packet.getData(), packet.getLength(), client));
            }
        });
    }

    @Override
    public void close() {
        inside.close();
        mappings.forEach(DatagramSocket::close);
    }

    private static void relay(DatagramSocket from, Forwarder forwarder) {
        Thread thread = new Thread(
                () -> {
                    try {
                        while (true) {
                            DatagramPacket packet = new DatagramPacket(new byte[2_048], 2_048);
                            from.receive(packet);
                            forwarder.forward(packet);
                        }
                    } catch (IOException closed) {
                        // This is how it ends.
                    }
                },
                "nat");
        thread.setDaemon(true);
        thread.start();
    }

    private interface Forwarder {
        void forward(DatagramPacket packet) throws IOException;
    }
}
