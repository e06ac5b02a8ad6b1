package dev.scenewire.benchmarks.load;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All the clients. It keeps their number up, with a new one for each that goes. */
final class Crowd implements Peer {
    /** So that a slow machine gets through each handshake within its time limit. */
    private static final int MOST_JOINING = 16;

    private final List<Client> clients = new ArrayList<>();
    private final Closer closer = new Closer();
    private @Nullable Churn churn;
    private String address = "";
    private int wanted;

    void join(String hostAddress, int count) {
        address = hostAddress;
        wanted = count;
    }

    @Override
    public void tick(long due, float dt) {
        while (clients.size() < wanted && clients.size() - connected() < MOST_JOINING) {
            clients.add(new Client(address));
        }
        if (churn != null) {
            churn.tick();
        }
        clients.forEach(client -> client.tick(dt));
    }

    int connected() {
        return (int) clients.stream().filter(Client::isConnected).count();
    }

    void startChurn() {
        churn = new Churn(clients, closer);
    }

    void stopChurn() {
        if (churn != null) {
            churn.end();
            churn = null;
        }
    }

    List<Census> census() {
        return clients.stream().map(client -> Census.of(client.world)).toList();
    }

    void leave() {
        wanted = 0;
        clients.forEach(closer::close);
        clients.clear();
    }

    boolean isClosing() {
        return closer.isBusy();
    }
}
