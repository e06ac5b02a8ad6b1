package dev.scenewire.benchmarks.load;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world for each client. It keeps their number up, with a new one for each that goes. */
final class ScenewireCrowd implements Crowd {
    private final List<Client> clients = new ArrayList<>();
    private final Closer closer = new Closer();
    private @Nullable Churn churn;
    private String address = "";
    private int wanted;

    @Override
    public void join(String hostAddress, int count) {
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

    @Override
    public int connected() {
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

    @Override
    public List<Census> census() {
        return clients.stream().map(client -> Census.of(client.world)).toList();
    }

    @Override
    public void leave() {
        wanted = 0;
        clients.forEach(closer::close);
        clients.clear();
    }

    @Override
    public boolean isClosing() {
        return closer.isBusy();
    }
}
