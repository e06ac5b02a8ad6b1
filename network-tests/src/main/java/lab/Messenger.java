package lab;

import dev.scenewire.Behaviour;
import dev.scenewire.net.Callers;
import dev.scenewire.net.Reply;
import dev.scenewire.net.Rpc;
import dev.scenewire.net.Sync;

/** Has one of each kind of call and request, and fits any scene. */
public class Messenger extends Behaviour {
    /** An answer with a number and a reference in it. */
    record Receipt(String item, float price, Messenger seller) {}

    @Sync
    int gold = 100;

    @Rpc.Host(callers = Callers.ANYONE)
    void tell(int number) {
        journal().calls.add(number);
    }

    @Rpc.Broadcast
    void announce(int number) {
        journal().calls.add(number);
    }

    @Rpc.Broadcast(callers = Callers.ANYONE)
    void shout(String text, Messenger about) {
        journal().write(caller() + " shouts " + text.length() + " about " + about);
    }

    @Rpc.Owner
    void nudge(int number) {
        journal().calls.add(number);
    }

    @Rpc.Host(callers = Callers.ANYONE)
    Reply<Integer> echo(int number) {
        journal().calls.add(number);
        return Reply.of(number);
    }

    @Rpc.Host
    Reply<Receipt> buy(String item) {
        gold -= 30;
        return journal().answers.apply(item);
    }

    @Rpc.Owner(callers = Callers.ANYONE)
    Reply<Receipt> offer(String item) {
        return journal().answers.apply(item);
    }

    @Rpc.Host(callers = Callers.ANYONE)
    Reply<Void> weigh(float weight) {
        return Reply.of(null);
    }

    @Rpc.Host(unreliable = true, callers = Callers.ANYONE)
    void murmur() {
        journal().write("murmur");
    }

    Journal journal() {
        return Journal.of(object().world());
    }

    @Override
    public String toString() {
        return String.valueOf(object());
    }
}
