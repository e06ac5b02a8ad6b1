package dev.scenewire.generator.internal.shake;

import java.util.Optional;

/**
 * What tree-shaking knows of a pass besides its sources.
 *
 * @param history the lock as the pass found it
 * @param sources the digest of the sources now
 * @param lastSources their digest at the last clean pass in this build folder; empty if there was none
 */
public record Occasion(Trigger trigger, ShakeHistory history, String sources, String lastSources) {
    /** The same pass, where it turns out not to count. */
    public Occasion uncounted() {
        return new Occasion(Trigger.LOOK, history, sources, lastSources);
    }

    /** The lock decides for all that it lists, so that a clean build counts exactly as an incremental one does. */
    Streak streakOf(String scene, String accessor, boolean broken) {
        Optional<Streak> known = history.get(scene, accessor);
        Streak streak = known.orElse(new Streak(0, sources));
        boolean changed = !sources.equals(known.map(Streak::sources).orElse(lastSources));
        return !broken && trigger.counts(changed) ? streak.next(sources) : streak;
    }
}
