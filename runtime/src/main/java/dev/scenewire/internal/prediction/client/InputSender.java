package dev.scenewire.internal.prediction.client;

import dev.scenewire.internal.connection.HostConnection;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.References;
import dev.scenewire.internal.world.CallbackFailures;
import java.util.List;
import java.util.function.Supplier;

/**
 * Sends each network tick one record for each behaviour whose inputs this client writes. While those are long, it sends in
 * every other tick: a packet's first input costs most, and fewer packets are lost twice in a row.
 */
final class InputSender {
    /** Packets that are further apart than this already are not thinned out. */
    private static final int MOST_STEPS_TO_HOLD = 5;

    private final List<Predicted> all;
    private final Supplier<HostConnection> host;
    private final StepClock clock;
    private final CallbackFailures failures;
    private final Output body;

    /** How many steps have sampled the inputs since the last packet. */
    private int fresh;

    private boolean skipsNext;

    InputSender(
            List<Predicted> all,
            Supplier<HostConnection> host,
            StepClock clock,
            CallbackFailures failures,
            References references) {
        this.all = all;
        this.host = host;
        this.clock = clock;
        this.failures = failures;
        body = new Output(references);
    }

    boolean hasInputs() {
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).ownInputs != null) {
                return true;
            }
        }
        return false;
    }

    void countStep() {
        fresh++;
    }

    /** While the stream waits for credit, inputs that would only queue behind it stay for a later packet. */
    void send(long step) {
        if (skipsNext) {
            skipsNext = false;
            return;
        }
        HostConnection link = host.get();
        boolean lossy = link.connection.datagrams.areOpen();
        for (int i = 0; (lossy || !link.sender.isWaiting()) && i < all.size(); i++) {
            if (encode(all.get(i), lossy)
                    && !link.connection.datagrams.addRecord(Protocol.INPUT, body)
                    && !link.sender.isWaiting()) {
                link.sender.add(Protocol.INPUT, body);
            }
        }
        if (fresh > 0) {
            clock.sent(step, fresh);
            fresh = 0;
        }
    }

    private boolean encode(Predicted predicted, boolean lossy) {
        if (predicted.ownInputs == null || predicted.replicas.isEmpty()) {
            return false;
        }
        try {
            body.clear().writeVarint(predicted.replicas.get(0).id);
            boolean any = predicted.ownInputs.write(body, lossy);
            skipsNext |= predicted.ownInputs.isBulky() && fresh <= MOST_STEPS_TO_HOLD;
            return any;
        } catch (RuntimeException | AssertionError | StackOverflowError failure) {
            failures.report(predicted.behaviour, "Encoding the inputs", failure);
            return false;
        }
    }
}
