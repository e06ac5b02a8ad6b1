package dev.scenewire.internal.player;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Who a broadcast is for: the listed players or, if {@code inverted}, everyone else. */
public record Audience(Set<PlayerState> listed, boolean inverted) {
    public static Audience read(Input in, Roster roster) {
        boolean inverted = in.readBoolean();
        Set<PlayerState> listed = new LinkedHashSet<>();
        for (int left = in.readCount(); left > 0; left--) {
            PlayerState player = roster.find(in.readId());
            if (player != null) {
                listed.add(player);
            }
        }
        return new Audience(listed, inverted);
    }

    public void write(Output out) {
        List<PlayerState> admitted = listed.stream()
                .filter(player -> player.id() != PlayerState.NO_ID)
                .toList();
        out.writeBoolean(inverted);
        out.writeCount(admitted.size());
        admitted.forEach(player -> out.writeVarint(player.id()));
    }

    public boolean includes(PlayerState player) {
        return listed.contains(player) != inverted;
    }
}
