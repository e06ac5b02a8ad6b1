package dev.scenewire.benchmarks.call;

import com.esotericsoftware.kryonet.Client;
import com.esotericsoftware.kryonet.Connection;
import com.esotericsoftware.kryonet.EndPoint;
import com.esotericsoftware.kryonet.Listener;
import com.esotericsoftware.kryonet.Server;
import dev.scenewire.benchmarks.town.kryonet.Loopback;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;

/**
 * KryoNet with no thread of its own: the game's loop calls {@code update}. Each {@code sendTCP} is a system call, so
 * the orders of a frame go as one message.
 */
public final class KryoNetCalls extends Exchange {
    private static final int BUFFER_BYTES = 1 << 20;

    private final Server server = new Server(BUFFER_BYTES, BUFFER_BYTES);
    private final Client client = new Client(BUFFER_BYTES, BUFFER_BYTES);
    private final List<KryoOrders.Message> frame = new ArrayList<>();
    private final Orders stub = new KryoOrders(frame::add);

    public KryoNetCalls(int batch, int mix) throws IOException {
        super(batch, mix);
        for (EndPoint side : List.of(server, client)) {
            KryoOrders.register(side.getKryo());
            side.getKryo().register(KryoOrders.Message[].class);
        }
        Orders game = new Referee(batch, server::sendToAllTCP);
        server.addListener(new Listener() {
            @Override
            public void received(Connection from, Object message) {
                if (message instanceof KryoOrders.Message[] orders) {
                    for (KryoOrders.Message order : orders) {
                        order.giveTo(game);
                    }
                }
            }
        });
        client.addListener(new Listener() {
            @Override
            public void received(Connection from, Object message) {
                if (message instanceof Long digest) {
                    hear(digest);
                }
            }
        });
        Future<?> connecting = Loopback.connect(client, Loopback.bind(server));
        pollUntil(connecting::isDone);
    }

    @Override
    Orders orders() {
        return stub;
    }

    @Override
    void flush() {
        client.sendTCP(frame.toArray(new KryoOrders.Message[0]));
        frame.clear();
    }

    @Override
    void poll() throws IOException {
        server.update(0);
        client.update(0);
    }

    @Override
    public void close() throws IOException {
        client.dispose();
        server.dispose();
    }
}
