package dev.scenewire.server.internal.hosting;

import dev.scenewire.internal.platform.TaskQueue;
import dev.scenewire.net.Transport;
import org.jspecify.annotations.Nullable;

/** What the game's factory and one {@link HostedWorld} tell each other. Any thread may call it. */
public final class OpenRequest {
    public final String name;
    public final Transport transport;
    public final TaskQueue drainTasks = new TaskQueue();
    private volatile @Nullable String refusal;

    OpenRequest(String name, Transport transport) {
        this.name = name;
        this.transport = transport;
    }

    public void refuse(String reason) {
        refusal = reason;
    }

    @Nullable
    String refusal() {
        return refusal;
    }
}
