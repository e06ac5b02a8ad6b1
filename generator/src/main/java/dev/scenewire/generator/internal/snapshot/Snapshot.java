package dev.scenewire.generator.internal.snapshot;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.internal.javac.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The last clean pass. Modules resolve their entries from declarations, so with the sources kept here any module,
 * outside ones too, can be given back what a broken file hides.
 *
 * @param digest identifies the sources, tests included
 * @param entries each module's, by scene and module
 * @param highest each module's entries when it had the most
 * @param sources each Java file's text, by path
 */
public record Snapshot(
        String digest,
        Map<String, Map<String, Long>> entries,
        Map<String, Map<String, Long>> highest,
        Map<String, String> sources) {
    public static final Snapshot NONE = new Snapshot("", Map.of(), Map.of(), Map.of());

    /** The snapshot of the clean pass that follows this one. */
    public Snapshot followedBy(List<Tally> tallies, String newDigest, List<SourceText> newSources) {
        Snapshot next = new Snapshot(newDigest, new TreeMap<>(), new TreeMap<>(highest), new TreeMap<>());
        for (Tally tally : tallies) {
            next.entries.put(tally.key(), new TreeMap<>(tally.entries()));
            next.highest.put(tally.key(), tally.raise(highest.getOrDefault(tally.key(), Map.of())));
        }
        newSources.forEach(source -> next.sources.put(source.place().file(), source.text()));
        return next;
    }

    /** This with no memory of the highest counts. */
    public Snapshot accepted() {
        return new Snapshot(digest, entries, Map.of(), sources);
    }

    /** For a pass with broken sources: a warning for each module that resolves less than it did. */
    public List<Diagnostic> shortfalls(List<Tally> tallies) {
        return losses(
                tallies,
                entries,
                "cannot resolve %s while the sources are broken, so the root keeps to the last snapshot",
                "mend the Java first; nothing is wired until then");
    }

    /** For a clean pass: a warning for each module that has less than it once had. */
    public List<Diagnostic> drops(List<Tally> tallies) {
        return losses(
                tallies,
                highest,
                "has fewer entries than it once had; gone: %s",
                "if you meant that, run 'scenewire generate --accept'");
    }

    private static List<Diagnostic> losses(
            List<Tally> tallies, Map<String, Map<String, Long>> earlier, String rule, String fix) {
        List<Diagnostic> warnings = new ArrayList<>();
        for (Tally tally : tallies) {
            Map<String, Long> had = earlier.getOrDefault(tally.key(), Map.of());
            if (tally.isShortOf(had)) {
                String text = "the " + tally.module() + " module " + rule.replace("%s", tally.describeLoss(had));
                warnings.add(Diagnostic.warning(tally.scene().file(), text, fix));
            }
        }
        return warnings;
    }
}
