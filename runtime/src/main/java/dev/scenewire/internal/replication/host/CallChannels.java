package dev.scenewire.internal.replication.host;

import dev.scenewire.internal.connection.CallLog;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Each player's {@link CallChannel}. A reliable record goes through here, and so is kept until its reader has it. */
final class CallChannels {
    private final NetworkSettings settings;
    private final Function<PlayerState, Output> awayRecords;
    private final Consumer<Runnable> later;
    private final Map<PlayerState, CallChannel> byPlayer = new LinkedHashMap<>();
    private final List<CallChannel> away = new ArrayList<>();
    private BiConsumer<PlayerState, Disconnect> onOverflow = (player, cause) -> {};
    private double listenedAt;

    CallChannels(NetworkSettings settings, Function<PlayerState, Output> awayRecords, Consumer<Runnable> later) {
        this.later = later;
        this.settings = settings;
        this.awayRecords = awayRecords;
    }

    /** The listener hears of a player who is away, and for whom more waits than the host keeps. */
    void setOverflowListener(BiConsumer<PlayerState, Disconnect> listener) {
        onOverflow = listener;
    }

    /** Null for the host's own player, and for one who has left. */
    @Nullable
    CallChannel of(@Nullable PlayerState player) {
        return player == null ? null : byPlayer.get(player);
    }

    List<CallChannel> away() {
        return away;
    }

    /** The channel for a new connection. A new world starts a new one, as it knows nothing of what the last was sent. */
    CallChannel open(PlayerState player, boolean sameWorld) {
        CallChannel former = byPlayer.get(player);
        if (former != null && sameWorld) {
            return former;
        }
        if (former != null) {
            former.closed = true;
            away.remove(former);
            // Not now, as game code must not run while the player is half connected.
            later.accept(() -> former.requests.failAll("the player has come back in a new world"));
        }
        CallChannel fresh = new CallChannel(player, settings, () -> awayRecords.apply(player));
        byPlayer.put(player, fresh);
        return fresh;
    }

    /** A spectator never resumes and is never asked, so its channel keeps nothing. */
    CallChannel openForSpectator() {
        PlayerState spectator = PlayerState.spectator();
        return new CallChannel(spectator, settings.withResumeSeconds(0), () -> awayRecords.apply(spectator));
    }

    /** {@code listened} is the host's time of listening so far. */
    void expireRequests(List<RemoteClient> clients, double listened) {
        double seconds = listened - listenedAt;
        listenedAt = listened;
        for (int i = 0; i < clients.size(); i++) {
            RemoteClient client = clients.get(i);
            client.channel.requests.advance(seconds, settings.replySeconds());
        }
    }

    void attach(RemoteClient client) {
        client.channel.client = client;
        away.remove(client.channel);
    }

    void detach(RemoteClient client) {
        client.channel.client = null;
        away.add(client.channel);
    }

    void close(PlayerState player, String why) {
        CallChannel channel = byPlayer.remove(player);
        if (channel != null) {
            channel.closed = true;
            away.remove(channel);
            channel.requests.failAll(why);
        }
    }

    void closeAll() {
        List.copyOf(byPlayer.keySet()).forEach(player -> close(player, "the world has closed"));
    }

    /** Sends a {@code RUN}, an {@code ASK} or an {@code ANSWER}, behind all state that was held back. */
    void send(CallChannel channel, int kind, Output body) {
        RemoteClient client = channel.client;
        if (client != null) {
            client.backlog.sendReliable();
            Output out = client.records();
            out.writeVarint(kind);
            if (kind == Protocol.ANSWER) {
                out.writeVarint(body.size());
            }
            out.append(body);
        }
        CallLog log = channel.log;
        if (log != null) {
            log.add(kind, body);
            if (log.bytes() > settings.maxQueuedBytes()) {
                overflow(channel, log);
            }
        }
    }

    private void overflow(CallChannel channel, CallLog log) {
        log.limitTo(settings.maxQueuedBytes());
        if (channel.client == null) {
            onOverflow.accept(
                    channel.player,
                    new Disconnect(
                            Disconnect.Reason.TOO_LARGE,
                            "the calls that waited for it passed " + settings.maxQueuedBytes()
                                    + " bytes, which is maxQueuedBytes"));
        }
    }
}
