package com.example.arena;

import dev.scenewire.Serialized;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Adds up what each bot collects. */
public class Scoreboard extends ArenaBehaviour {
    public String title = "Scores";

    @Serialized
    private List<Bot> bots;

    private final Map<String, Integer> scores = new LinkedHashMap<>();

    @Override
    protected void onStart() {
        for (Bot bot : bots) {
            scores.put(bot.name(), 0);
            bot.collected.subscribe(this, coin -> scores.merge(bot.name(), coin.value(), Integer::sum));
        }
        root().referee().roundEnded.subscribe(this, round -> logInfo("After round " + round + ": " + scores));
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
