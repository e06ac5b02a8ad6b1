package dev.scenewire.internal.session;

import dev.scenewire.internal.connection.Handshake;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.Player;
import org.jspecify.annotations.Nullable;

/** A newcomer's request to join, which the game may answer later and on any thread. */
final class Login implements JoinRequest {
    final PlayerState player;
    final Applicant applicant;

    private int deferrals;
    private @Nullable String refusal;

    Login(Applicant applicant) {
        this.applicant = applicant;
        Handshake.Hello hello = applicant.hello();
        player = new PlayerState(
                hello.name(), false, hello.credentials(), applicant.connection().remoteAddress());
    }

    @Override
    public Player player() {
        return player;
    }

    @Override
    public synchronized void defer() {
        deferrals++;
    }

    @Override
    public synchronized void accept() {
        deferrals = Math.max(0, deferrals - 1);
    }

    @Override
    public synchronized void refuse(String reason) {
        refusal = refusal == null ? String.valueOf(reason) : refusal;
    }

    synchronized boolean isDecided() {
        return deferrals == 0 || refusal != null;
    }

    synchronized @Nullable String refusal() {
        return refusal;
    }
}
