package dev.scenewire.benchmarks.session;

import dev.scenewire.Behaviour;
import dev.scenewire.net.Player;
import dev.scenewire.net.Reply;
import dev.scenewire.net.Rpc;
import java.util.Objects;

/** A client owns it and asks for prices: by a reply, or by a second call that carries the question's number. */
public class Counter extends Behaviour {
    long digest;
    int answers;

    @Rpc.Host
    Reply<Integer> quote(int item) {
        return Reply.of(priceOf(item));
    }

    @Rpc.Host
    void askForQuote(int question, int item) {
        giveQuote(question, priceOf(item));
    }

    @Rpc.Owner
    void giveQuote(int question, int price) {
        if (question != answers) {
            throw new IllegalStateException("An answer is out of turn");
        }
        hear(price);
    }

    void hear(int price) {
        digest = 31 * digest + price;
        answers++;
    }

    @Override
    protected void onPlayerJoined(Player player) {
        if (isHost()) {
            network().give(Objects.requireNonNull(object()), player);
        }
    }

    private static int priceOf(int item) {
        return 1000 + 7 * item;
    }
}
