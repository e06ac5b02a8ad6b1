package dev.scenewire.benchmarks.call;

import java.util.function.LongConsumer;

/** The host's game. It digests every argument of every order, and answers each batch with the digest. */
final class Referee implements Orders {
    private final int batch;
    private final LongConsumer answer;
    private long digest;
    private int unanswered;

    Referee(int batch, LongConsumer answer) {
        this.batch = batch;
        this.answer = answer;
    }

    @Override
    public void move(int sequence, float x, float y) {
        enter(sequence + 3L * Float.floatToRawIntBits(x) + 5L * Float.floatToRawIntBits(y));
    }

    @Override
    public void cast(Spell spell, long target, boolean charged) {
        enter(spell.name().hashCode() + 3 * target + (charged ? 1 : 0));
    }

    @Override
    public void say(int channel, String text) {
        enter(channel + 3L * text.hashCode());
    }

    private void enter(long order) {
        digest = 31 * digest + order;
        if (++unanswered == batch) {
            unanswered = 0;
            answer.accept(digest);
        }
    }
}
