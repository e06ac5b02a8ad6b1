package com.example.skirmish.rules;

import dev.scenewire.WirePool;
import dev.scenewire.World;
import dev.scenewire.kit.ReadyCheck;
import dev.scenewire.net.Player;
import java.util.Objects;

/** Makes the match, and takes everyone to the first map once they are all ready. */
public class Lobby extends SkirmishBehaviour {
    @WirePool
    public ReadyCheck check;

    @Override
    protected void onStart() {
        if (isHost()) {
            World world = root().world();
            if (!world.wasRestored()) {
                Match match = root().spawnMatch(null, null, fresh -> {});
                world.keepAcrossScenes(Objects.requireNonNull(match.object()));
            }
            check.passed.subscribe(this, passed -> world.changeScene(YardRoot.SCENE));
            check.start();
        }
    }

    @Override
    protected void onPlayerJoined(Player player) {
        if (isHost()) {
            Match.of(root().world()).enrol(player);
        }
    }
}
