package dev.scenewire.server;

import dev.scenewire.net.Transport;
import dev.scenewire.server.internal.hosting.OpenRequest;
import java.util.Objects;

/** A client's request for a world that is not open. The game has not checked that client yet. */
public final class WorldRequest {
    private final OpenRequest request;

    WorldRequest(OpenRequest request) {
        this.request = request;
    }

    /** Up to 64 ASCII letters, digits, {@code _} and {@code -}. It is empty where the client named no world. */
    public String name() {
        return request.name;
    }

    /** What to pass to the root's {@code host}. It brings the clients who ask for this name, and serves one world. */
    public Transport transport() {
        return request.transport;
    }

    /** Turns away those who wait for this world, and shows them the reason. The factory then returns null. */
    public void refuse(String reason) {
        request.refuse(Objects.requireNonNull(reason, "reason"));
    }

    /** Runs the task once, inside the world's next tick, when the server starts to drain. Any thread may call this. */
    public void onDrain(Runnable task) {
        request.drainTasks.add(Objects.requireNonNull(task, "task"));
    }
}
