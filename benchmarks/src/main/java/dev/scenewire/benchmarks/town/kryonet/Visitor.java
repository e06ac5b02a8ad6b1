package dev.scenewire.benchmarks.town.kryonet;

import com.esotericsoftware.kryonet.Connection;
import dev.scenewire.benchmarks.town.Streets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The host's side of a client: its avatar, and what it has been told of. */
final class Visitor extends Connection {
    final Thing avatar;
    private final List<Thing> seen = new ArrayList<>();
    private final BitSet seenNumbers = new BitSet();

    Visitor(Thing avatar) {
        this.avatar = avatar;
    }

    /** Sends the tick's one message. */
    void tell(Messages.Update update, Squares squares) {
        update.present.clear();
        update.gone.clear();
        reviewSeen(update);
        for (int which = 0; which < Squares.AROUND; which++) {
            List<Thing> square = squares.around(avatar, which);
            for (int i = 0; i < square.size(); i++) {
                Thing thing = square.get(i);
                if (thing.isWithin(Streets.ENTER_RANGE, avatar) && !seenNumbers.get(thing.number)) {
                    seenNumbers.set(thing.number);
                    seen.add(thing);
                    update.present.add(thing);
                }
            }
        }
        sendTCP(update);
    }

    private void reviewSeen(Messages.Update update) {
        for (int i = seen.size() - 1; i >= 0; i--) {
            Thing thing = seen.get(i);
            if (thing.square < 0 || !thing.isWithin(Streets.LEAVE_RANGE, avatar)) {
                seenNumbers.clear(thing.number);
                seen.set(i, seen.get(seen.size() - 1));
                seen.remove(seen.size() - 1);
                update.gone.add(thing);
            } else if (thing.movedAt == update.tick && thing != avatar) {
                update.present.add(thing);
            }
        }
    }
}
