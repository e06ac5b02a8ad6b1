package dev.scenewire.netty.internal.connection;

import dev.scenewire.netty.internal.address.Address;
import dev.scenewire.netty.internal.error.Failures;
import io.netty.channel.Channel;
import io.netty.channel.ChannelException;
import io.netty.util.concurrent.Future;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Finds the socket for a client's link, as RFC 8305 (Happy Eyeballs) describes. It tries the host's addresses in turn,
 * each as soon as the last has failed or has had a short while, and the first to answer wins. It stops the I/O thread
 * when the link has closed.
 *
 * @param <S> the kind of socket
 */
@SuppressWarnings("FutureReturnValueIgnored")
public abstract class Dialer<S extends Channel> {
    private static final long ATTEMPT_DELAY_MILLIS = 250;

    final IoThread io;
    protected final Address address;

    private final Link link;
    private final Queue<InetAddress> untried = new ArrayDeque<>();
    private final Set<S> attempts = new HashSet<>();
    private @Nullable Future<?> nextAttempt;
    private @Nullable Throwable bestFailure;
    private @Nullable S winner;
    private boolean over;

    protected Dialer(Link link, Address address) {
        this.io = link.io;
        this.link = link;
        this.address = address;
    }

    /** Does the slow work that all attempts share, so that it uses up none of their time. */
    protected abstract void prepare() throws IOException;

    protected abstract S newSocket();

    /** Connects a registered socket. That must lead to {@link #answered} or {@link #failed}, or else to nothing. */
    protected abstract void attempt(S socket, InetSocketAddress host);

    /** Returns at once. */
    public final void start() {
        link.dialling(address, this::giveUp);
        io.execute(() -> {
            if (address.needsLookUp()) {
                // The JDK's look-up blocks, and the I/O thread has to keep the idle timer running.
                Thread thread = new Thread(this::lookUp, "scenewire-look-up");
                thread.setDaemon(true);
                thread.start();
            } else {
                lookUp();
            }
        });
    }

    /** Makes this socket the link's, unless it comes too late, and says whether it did. */
    protected final boolean answered(S socket) {
        if (!attempts.remove(socket)) {
            return false;
        }
        winner = socket;
        endAttempts();
        link.answered();
        socket.closeFuture().addListener(closed -> io.stop());
        return true;
    }

    protected final void failed(S socket, Throwable failure) {
        if (socket.equals(winner)) {
            link.fail(failure);
        } else if (attempts.remove(socket)) {
            socket.close();
            tryNextAfter(failure);
        }
    }

    /** Takes the socket's next step once the last has succeeded. */
    protected final void then(S socket, Future<?> last, Runnable step) {
        last.addListener(done -> {
            try {
                if (done.isSuccess()) {
                    step.run();
                } else {
                    failed(socket, done.cause());
                }
            } catch (RuntimeException failure) {
                failed(socket, failure);
            }
        });
    }

    private void lookUp() {
        try {
            List<InetAddress> found = address.resolveAll();
            io.execute(() -> begin(found));
        } catch (IOException | RuntimeException failure) {
            io.execute(() -> link.fail(failure));
        }
    }

    private void begin(List<InetAddress> found) {
        if (over) {
            return;
        }
        try {
            prepare();
            untried.addAll(found);
            tryNext();
        } catch (IOException | RuntimeException failure) {
            link.fail(failure);
        }
    }

    private void tryNext() {
        cancelNextAttempt();
        InetSocketAddress host = new InetSocketAddress(untried.remove(), address.port());
        S socket;
        try {
            socket = newSocket();
        } catch (ChannelException noSocket) {
            tryNextAfter(noSocket);
            return;
        }
        attempts.add(socket);
        if (!untried.isEmpty()) {
            nextAttempt = io.loop().schedule(this::tryNext, ATTEMPT_DELAY_MILLIS, TimeUnit.MILLISECONDS);
        }
        then(socket, io.loop().register(socket), () -> attempt(socket, host));
    }

    private void tryNextAfter(Throwable failure) {
        // A refusal tells the user more than a missing route to the other address family does.
        Throwable best = bestFailure != null && Failures.isRefusal(bestFailure) ? bestFailure : failure;
        bestFailure = best;
        if (!untried.isEmpty()) {
            tryNext();
        } else if (attempts.isEmpty()) {
            link.fail(best);
        }
    }

    private void giveUp() {
        if (!over) {
            endAttempts();
            link.closed();
            io.stop();
        }
    }

    private void endAttempts() {
        over = true;
        cancelNextAttempt();
        untried.clear();
        List<S> losers = List.copyOf(attempts);
        attempts.clear();
        losers.forEach(Channel::close);
    }

    private void cancelNextAttempt() {
        if (nextAttempt != null) {
            nextAttempt.cancel(false);
        }
    }
}
