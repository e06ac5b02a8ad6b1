package com.example.arena;

import dev.scenewire.Serialized;
import dev.scenewire.net.Sync;
import dev.scenewire.net.SyncMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Adds up what each bot collects. */
public class Scoreboard extends ArenaBehaviour {
    public String title = TextKeys.SCORES_FINAL;

    @Serialized
    private List<Bot> bots;

    @Sync
    private final SyncMap<String, Integer> scores = new SyncMap<>();

    @Override
    protected void onStart() {
        if (isHost()) {
            bots.forEach(bot -> award(bot.name(), 0));
        }
        root().referee().roundEnded.subscribe(this, this::announce);
    }

    private void announce(int round) {
        logInfo(root().translations().translate(TextKeys.ROUND_ENDED, "round", round, "scores", scores));
    }

    void award(String name, int points) {
        scores.merge(name, points, Integer::sum);
    }

    boolean lists(String name) {
        return scores.containsKey(name);
    }

    int highest() {
        return scores.values().stream().reduce(0, Math::max);
    }

    /** The title, then a line for each bot, best first. */
    String table() {
        StringBuilder table = new StringBuilder(root().translations().translate(title)).append('\n');
        scores.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .forEach(score ->
                        table.append(String.format(Locale.ROOT, "  %-10s%3d\n", score.getKey(), score.getValue())));
        return table.toString();
    }
}
