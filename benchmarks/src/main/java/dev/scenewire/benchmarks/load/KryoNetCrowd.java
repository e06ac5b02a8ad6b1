package dev.scenewire.benchmarks.load;

import dev.scenewire.benchmarks.town.kryonet.TownClient;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The clients of a {@link KryoNetHost}. */
final class KryoNetCrowd implements Crowd {
    private final List<TownClient> clients = new ArrayList<>();
    private int port;
    private int wanted;

    @Override
    public void join(String hostAddress, int count) {
        port = Integer.parseInt(hostAddress);
        wanted = count;
    }

    @Override
    public void tick(long due, float dt) {
        while (clients.size() < wanted && clients.size() - connected() < MOST_JOINING) {
            clients.add(new TownClient(port));
        }
        clients.forEach(TownClient::tick);
    }

    @Override
    public int connected() {
        return (int) clients.stream().filter(TownClient::isPlaying).count();
    }

    @Override
    public List<Census> census() {
        return clients.stream()
                .map(client -> new Census(client.id(), client.places(), Map.of()))
                .toList();
    }

    @Override
    public void leave() {
        wanted = 0;
        clients.forEach(TownClient::close);
        clients.clear();
    }

    @Override
    public boolean isClosing() {
        return false;
    }
}
