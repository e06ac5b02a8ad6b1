package dev.scenewire.internal.session;

import dev.scenewire.internal.connection.Handshake;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.Player;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A newcomer's login, which the game may decide later and on any thread. */
final class Login {
    /** What one behaviour gets, so that its answer cannot stand in for another's. */
    private final class Request implements JoinRequest {
        @Override
        public Player player() {
            return player;
        }

        @Override
        public void defer() {
            synchronized (Login.this) {
                deferred.add(this);
            }
        }

        @Override
        public void accept() {
            synchronized (Login.this) {
                deferred.remove(this);
            }
        }

        @Override
        public void refuse(String reason) {
            Login.this.refuse(reason);
        }
    }

    final PlayerState player;
    final Applicant applicant;

    private final Set<Request> deferred = new HashSet<>();
    private @Nullable String refusal;

    Login(Applicant applicant) {
        this.applicant = applicant;
        Handshake.Hello hello = applicant.hello();
        player = new PlayerState(
                hello.name(), false, hello.credentials(), applicant.connection().remoteAddress());
    }

    JoinRequest newRequest() {
        return new Request();
    }

    synchronized void refuse(String reason) {
        refusal = refusal == null ? String.valueOf(reason) : refusal;
    }

    synchronized boolean isDecided() {
        return deferred.isEmpty() || refusal != null;
    }

    synchronized @Nullable String refusal() {
        return refusal;
    }
}
