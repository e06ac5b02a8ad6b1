package dev.scenewire.benchmarks.call;

import io.netty.buffer.Unpooled;

/** The orders of a frame go into one buffer, which the host reads on the spot. */
public final class BufferCalls extends Exchange {
    private final BufferOrders stub = new BufferOrders(Unpooled.buffer());
    private final Orders game;

    public BufferCalls(int batch, int mix) {
        super(batch, mix);
        game = new Referee(batch, this::hear);
    }

    @Override
    Orders orders() {
        return stub;
    }

    @Override
    void flush() {
        // The host reads the very buffer that the client wrote.
    }

    @Override
    void poll() {
        BufferOrders.readAll(stub.out(), game);
        stub.out().clear();
    }
}
