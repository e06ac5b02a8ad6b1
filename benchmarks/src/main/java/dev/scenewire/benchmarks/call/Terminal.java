package dev.scenewire.benchmarks.call;

import dev.scenewire.benchmarks.CallBehaviour;
import dev.scenewire.net.Player;
import dev.scenewire.net.Rpc;
import java.util.Objects;
import java.util.function.LongConsumer;

/** The client owns it, and the host checks that for each call. */
public class Terminal extends CallBehaviour implements Orders {
    Orders game = new Referee(1, digest -> {});
    LongConsumer onAnswer = digest -> {};

    @Rpc.Host
    @Override
    public void move(int sequence, float x, float y) {
        game.move(sequence, x, y);
    }

    @Rpc.Host
    @Override
    public void cast(Orders.Spell spell, long target, boolean charged) {
        game.cast(spell, target, charged);
    }

    @Rpc.Host
    @Override
    public void say(int channel, String text) {
        game.say(channel, text);
    }

    @Rpc.Owner
    void answer(long digest) {
        onAnswer.accept(digest);
    }

    @Override
    protected void onPlayerJoined(Player player) {
        if (isHost()) {
            network().give(Objects.requireNonNull(object()), player);
        }
    }
}
