package dev.scenewire.benchmarks.load;

import java.util.List;

/** All the clients, each with a socket of its own. */
interface Crowd extends Peer {
    /** So that a slow machine gets through each handshake within its time limit. */
    int MOST_JOINING = 16;

    void join(String hostAddress, int count);

    int connected();

    List<Census> census();

    void leave();

    boolean isClosing();
}
