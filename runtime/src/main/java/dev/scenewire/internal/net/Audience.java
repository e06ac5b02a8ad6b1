package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Who a broadcast is for: the listed players or, if {@code inverted}, everyone else. */
record Audience(Set<Seat> listed, boolean inverted) {
    static Audience read(Input in, Roster roster) {
        boolean inverted = in.readBoolean();
        Set<Seat> listed = new LinkedHashSet<>();
        for (int left = in.readCount(); left > 0; left--) {
            Seat seat = roster.find(in.readId());
            if (seat != null) {
                listed.add(seat);
            }
        }
        return new Audience(listed, inverted);
    }

    void write(Output out) {
        List<Seat> admitted =
                listed.stream().filter(seat -> seat.id != Seat.NO_ID).toList();
        out.writeBoolean(inverted);
        out.writeCount(admitted.size());
        admitted.forEach(seat -> out.writeVarint(seat.id));
    }

    boolean includes(Seat seat) {
        return listed.contains(seat) != inverted;
    }
}
