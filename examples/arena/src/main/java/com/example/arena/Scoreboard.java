package com.example.arena;

import dev.scenewire.Serialized;
import dev.scenewire.net.Sync;
import dev.scenewire.net.SyncMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Adds up what each bot collects. */
public class Scoreboard extends ArenaBehaviour {
    public String title = "Scores";

    @Serialized
    private List<Bot> bots;

    @Sync
    private final SyncMap<String, Integer> scores = new SyncMap<>();

    @Override
    protected void onStart() {
        if (isHost()) {
            bots.forEach(bot -> award(bot.name(), 0));
        }
        root().referee().roundEnded.subscribe(this, round -> logInfo("After round " + round + ": " + scores));
    }

    void award(String name, int points) {
        scores.merge(name, points, Integer::sum);
    }

    boolean lists(String name) {
        return scores.containsKey(name);
    }

    /** The title, then a line for each bot, best first. */
    String table() {
        StringBuilder table = new StringBuilder(title).append('\n');
        scores.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .forEach(score ->
                        table.append(String.format(Locale.ROOT, "  %-10s%3d\n", score.getKey(), score.getValue())));
        return table.toString();
    }
}
