package dev.scenewire.generator.internal.snapshot;

import dev.scenewire.generator.model.Size;
import dev.scenewire.generator.module.SceneId;
import dev.scenewire.generator.report.Diagnostics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * What one module resolved in one scene.
 *
 * @param entries each with how much it stands for, such as a pool's slots
 * @param shakenOut the scene's accessors that tree-shaking has removed
 */
public record Tally(SceneId scene, String module, Map<String, Long> entries, Set<String> shakenOut) {
    String key() {
        return scene.name() + "/" + module;
    }

    /** Whether this has fewer entries than {@code earlier}, or less in them. Those that were shaken out still count. */
    boolean isShortOf(Map<String, Long> earlier) {
        Map<String, Long> expected = new HashMap<>(earlier);
        expected.keySet().removeAll(shakenOut);
        return entries.size() < expected.size() || sum(entries) < sum(expected);
    }

    /** The entries of {@code earlier} that this lacks or has less of, for a message. */
    String describeLoss(Map<String, Long> earlier) {
        List<String> lost = new ArrayList<>();
        earlier.forEach((name, count) -> {
            Long left = entries.get(name);
            if (left == null && !shakenOut.contains(name)) {
                lost.add(name);
            } else if (left != null && left < count) {
                lost.add((count - left) + " of " + count + " " + name);
            }
        });
        return Diagnostics.list(lost);
    }

    /** The new highest count. Entries that are shaken out stay in it, so that their loss later is noticed. */
    Map<String, Long> raise(Map<String, Long> highest) {
        if (isShortOf(highest)) {
            return highest;
        }
        Map<String, Long> raised = new TreeMap<>(highest);
        raised.keySet().retainAll(shakenOut);
        raised.putAll(entries);
        return raised;
    }

    private static long sum(Map<String, Long> entries) {
        return entries.values().stream().reduce(0L, Size::add);
    }
}
