package dev.scenewire.netty;

import dev.scenewire.netty.internal.address.Address;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.SocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;

/** Stands between one QUIC client and its host, and passes on what a test makes of each UDP packet. */
public final class UdpProxy implements AutoCloseable {
    public enum Towards {
        HOST,
        CLIENT
    }

    /** Only the proxy's thread calls it. */
    public volatile BiFunction<Towards, byte[], List<byte[]>> rule = (towards, packet) -> List.of(packet);

    private final Address host;
    private final DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress());
    private final Thread thread = new Thread(this::passOn, "proxy");

    public UdpProxy(String hostAddress) throws IOException {
        host = Address.parse(hostAddress);
        socket.setReceiveBufferSize(1 << 20);
        thread.setDaemon(true);
        thread.start();
    }

    public String address() {
        return new Address(host.scheme(), host.host(), socket.getLocalPort(), "", host.pin()).toString();
    }

    @Override
    public void close() throws InterruptedException {
        socket.close();
        thread.join();
    }

    private void passOn() {
        try {
            SocketAddress client = null;
            while (true) {
                DatagramPacket in = new DatagramPacket(new byte[2_048], 2_048);
                socket.receive(in);
                Towards towards = in.getPort() == host.port() ? Towards.CLIENT : Towards.HOST;
                client = towards == Towards.HOST ? in.getSocketAddress() : client;
                for (byte[] out : rule.apply(towards, Arrays.copyOf(in.getData(), in.getLength()))) {
                    socket.send(new DatagramPacket(out, out.length, towards == Towards.HOST ? host.resolve() : client));
                }
            }
        } catch (IOException closed) {
            // This is how it ends.
        }
    }
}
