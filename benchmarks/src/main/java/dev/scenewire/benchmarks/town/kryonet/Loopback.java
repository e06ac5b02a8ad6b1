package dev.scenewire.benchmarks.town.kryonet;

import com.esotericsoftware.kryonet.Client;
import com.esotericsoftware.kryonet.EndPoint;
import com.esotericsoftware.kryonet.Server;
import com.esotericsoftware.minlog.Log;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/** Opens and drives KryoNet's endpoints on loopback, for a game loop that calls {@code update} itself. */
public final class Loopback {
    private static final InetAddress ADDRESS = InetAddress.getLoopbackAddress();
    private static final int CONNECT_MILLIS = 30_000;

    private Loopback() {}

    /** Returns the port. KryoNet does not say which it got for 0, so a free one is found first. */
    public static int bind(Server server) {
        Log.WARN();
        try {
            int port;
            try (ServerSocket probe = new ServerSocket(0, 1, ADDRESS)) {
                port = probe.getLocalPort();
            }
            server.bind(new InetSocketAddress(ADDRESS, port), null);
            return port;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** On a thread of its own, because {@code connect} blocks until the game loop has read the server's greeting. */
    public static Future<?> connect(Client client, int port) {
        Log.WARN();
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        new Thread(() -> {
                    try {
                        client.connect(CONNECT_MILLIS, ADDRESS, port);
                        done.complete(true);
                    } catch (IOException failure) {
                        throw new UncheckedIOException(failure);
                    }
                })
                .start();
        return done;
    }

    static void update(EndPoint side) {
        try {
            side.update(0);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
