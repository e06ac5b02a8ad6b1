package dev.scenewire.internal.prediction.client;

import dev.scenewire.internal.connection.HostConnection;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.References;
import dev.scenewire.internal.world.CallbackFailures;
import java.util.List;
import java.util.function.Supplier;

/**
 * Sends each network tick one record for each behaviour whose inputs this client writes. A stream needs each input once,
 * and datagrams carry it three times. Where that would cost too much, as when several floats change in every step, packets
 * are thinned out: they go in every other tick, and carry each input twice.
 */
final class InputSender {
    private static final int BYTES_A_SECOND = 1380;
    private static final int MOST_SAVED_BYTES = 300;

    /** What a datagram and a record add to the record's body. */
    private static final int FRAMING_BYTES = 8;

    /** Packets that are further apart already are not thinned out, whether by the tick rate or by long frames. */
    private static final int LEAST_RATE_TO_THIN = 25;

    private static final int MOST_STEPS_TO_THIN = 5;

    /** For so many network ticks after a thinning, the clock allows for another. */
    private static final int THINNING_MEMORY = 100;

    private final List<Predicted> all;
    private final Supplier<HostConnection> host;
    private final StepClock clock;
    private final int tickRate;
    private final CallbackFailures failures;
    private final Output body;

    /** How many steps have sampled the inputs since the last packet. */
    private int fresh;

    private double savedBytes = MOST_SAVED_BYTES;
    private boolean skipsNext;
    private int ticksSinceThinning = THINNING_MEMORY;

    InputSender(
            List<Predicted> all,
            Supplier<HostConnection> host,
            StepClock clock,
            int tickRate,
            CallbackFailures failures,
            References references) {
        this.all = all;
        this.host = host;
        this.clock = clock;
        this.tickRate = tickRate;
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

    /** The seconds between two packets. */
    double interval() {
        return (ticksSinceThinning < THINNING_MEMORY ? 2.0 : 1.0) / tickRate;
    }

    void countStep() {
        fresh++;
    }

    void send(long step) {
        savedBytes = Math.min(
                Math.max(savedBytes, -MOST_SAVED_BYTES) + (double) BYTES_A_SECOND / tickRate, MOST_SAVED_BYTES);
        ticksSinceThinning = Math.min(ticksSinceThinning + 1, THINNING_MEMORY);
        if (skipsNext) {
            skipsNext = false;
            return;
        }
        HostConnection link = host.get();
        if (link.connection.datagrams.areOpen()) {
            skipsNext = savedBytes < 0 && fresh <= MOST_STEPS_TO_THIN && tickRate >= LEAST_RATE_TO_THIN;
            ticksSinceThinning = skipsNext ? 0 : ticksSinceThinning;
            sendRecords(link, savedBytes < 0 ? 2 : 3);
        } else if (!link.sender.isWaiting()) {
            // Otherwise they would only queue, and so they stay for a later packet.
            sendRecords(link, 1);
        }
        if (fresh > 0) {
            clock.sent(step, fresh);
            fresh = 0;
        }
    }

    private void sendRecords(HostConnection link, int copies) {
        for (int i = 0; i < all.size(); i++) {
            if (encode(all.get(i), copies)) {
                savedBytes -= body.size() + FRAMING_BYTES;
                if (!link.connection.datagrams.addRecord(Protocol.INPUT, body) && !link.sender.isWaiting()) {
                    link.sender.add(Protocol.INPUT, body);
                }
            }
        }
    }

    private boolean encode(Predicted predicted, int copies) {
        if (predicted.ownInputs == null || predicted.replicas.isEmpty()) {
            return false;
        }
        try {
            body.clear().writeVarint(predicted.replicas.get(0).id);
            return predicted.ownInputs.write(body, copies);
        } catch (RuntimeException | AssertionError | StackOverflowError failure) {
            failures.report(predicted.behaviour, "Encoding the inputs", failure);
            return false;
        }
    }
}
