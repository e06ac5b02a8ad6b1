package vault;

import dev.scenewire.Memory;
import dev.scenewire.MemoryKey;
import java.util.List;
import java.util.Map;

/** Persistent keys whose codecs the build has to work out, each from another place. */
public interface Keys {
    record Loadout(String weapon, Teller.Mood mood, List<Integer> ammo) {}

    MemoryKey<Loadout> LOADOUT = MemoryKey.persistent("loadout", new Loadout("fists", Teller.Mood.CALM, List.of()));
    MemoryKey<Map<String, Teller.Tally>> TALLIES = MemoryKey.persistent("tallies", Map.of());
    MemoryKey<int[]> SCORES = MemoryKey.persistent("scores", new int[0]);

    static MemoryKey<List<Loadout>> presetsOf(String player) {
        return player.isEmpty()
                ? MemoryKey.persistent("presets of nobody", List.of())
                : MemoryKey.persistent("presets of " + player, List.of());
    }

    static Teller.Mood moodIn(Memory memory, String name) {
        return memory.get(MemoryKey.persistent(name, Teller.Mood.BUSY));
    }
}
