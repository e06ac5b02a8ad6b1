package dev.scenewire.generator.internal.shake;

import static dev.scenewire.generator.report.Diagnostics.quote;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.report.Explanation;
import dev.scenewire.generator.yaml.Mapping;
import dev.scenewire.generator.yaml.Node;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The one filter that modules share: decides which accessors stay, and remembers why. */
public final class TreeShaker {
    private enum State {
        KEPT,
        IN_GRACE,
        EXCLUDED
    }

    private record Verdict(State state, String reason) {}

    private final Occasion occasion;
    private final @Nullable Usage usage;
    private final Map<String, Place> forced = new LinkedHashMap<>();
    private final Map<String, Map<String, Verdict>> verdicts = new HashMap<>();
    private final Set<String> candidates = new TreeSet<>();
    private final Set<String> otherNames = new HashSet<>();
    private final ShakeHistory next = new ShakeHistory();
    private boolean excludesMore;

    /** {@code usage} is asked for only where tree-shaking is on. */
    public TreeShaker(Mapping settings, Occasion occasion, IOSupplier<Usage> usage, Diagnostics diagnostics)
            throws IOException {
        this.occasion = occasion;
        boolean on = settings.get("treeShakeUnused").asBoolean("'treeShakeUnused'", false, diagnostics);
        this.usage = on ? usage.get() : null;
        for (Node item : settings.get("forceInclude").asList("'forceInclude'", diagnostics)) {
            item.asText("an accessor's name", diagnostics).ifPresent(name -> forced.put(name, item.place()));
        }
    }

    /** Whether an accessor stays. Any of {@code otherUses} keeps it too, if it is called or forced. */
    public boolean keeps(String scene, String accessor, List<String> otherUses) {
        candidates.add(accessor);
        otherUses.forEach(use -> otherNames.add(nameOf(use)));
        if (usage == null) {
            return true;
        }
        Verdict verdict = judge(usage, scene, accessor, otherUses);
        verdicts.computeIfAbsent(scene, unused -> new LinkedHashMap<>()).put(accessor, verdict);
        return verdict.state != State.EXCLUDED;
    }

    /** The accessors of any scene that tree-shaking could remove, whether it is on or not. */
    public Set<String> candidates() {
        return candidates;
    }

    public List<String> inGrace(String scene) {
        return named(scene, State.IN_GRACE);
    }

    /** The accessors that a scene has lost. */
    public List<String> excluded(String scene) {
        return named(scene, State.EXCLUDED);
    }

    /** Whether this pass ends some accessor's grace. */
    public boolean excludesMore() {
        return excludesMore;
    }

    /** What the lock should hold after this pass; nothing where tree-shaking is off. */
    public Optional<ShakeHistory> history() {
        return usage == null ? Optional.empty() : Optional.of(next);
    }

    /** For a pass that is otherwise clean: what would go unnoticed, or show only as a missing accessor much later. */
    public void warn(Diagnostics diagnostics) {
        Optional.ofNullable(usage)
                .flatMap(Usage::fault)
                .ifPresent(test -> diagnostics.warning(
                        test, "no pass counts for tree-shaking while this file is broken", "mend it"));

        forced.forEach((name, place) -> {
            if (usage != null && !candidates.contains(name) && !otherNames.contains(name)) {
                diagnostics.warning(
                        place,
                        "no scene has an accessor " + quote(name) + " that tree-shaking could remove",
                        diagnostics
                                .nearest(name, candidates)
                                .map(Diagnostics::didYouMean)
                                .orElse("remove it from this list"));
            }
        });
    }

    public void explain(String scene, Explanation explanation) {
        verdicts.getOrDefault(scene, Map.of())
                .forEach((accessor, verdict) -> explanation.line("Tree-shaking", accessor + " " + verdict.reason));
        explanation.put("inGrace", inGrace(scene));
        explanation.put("excluded", excluded(scene));
    }

    private Verdict judge(Usage uses, String scene, String accessor, List<String> otherUses) {
        List<String> methods =
                Stream.concat(Stream.of(accessor), otherUses.stream()).toList();
        Optional<Place> use = methods.stream()
                .flatMap(method -> uses.firstUse(method).stream())
                .findFirst();
        if (use.isPresent()) {
            return new Verdict(State.KEPT, "stays: used at " + use.get());
        } else if (methods.stream().map(TreeShaker::nameOf).anyMatch(forced::containsKey)) {
            return new Verdict(State.KEPT, "stays: listed under forceInclude");
        }
        Optional<Streak> before = occasion.history().get(scene, accessor);
        if (uses.fault().isPresent() && before.isEmpty()) {
            return new Verdict(State.KEPT, "stays: a broken source may use it");
        }
        Streak streak = occasion.streakOf(scene, accessor, uses.fault().isPresent());
        next.put(scene, accessor, streak);
        if (streak.isExcluded()) {
            excludesMore |= before.filter(Streak::isExcluded).isEmpty();
            return new Verdict(State.EXCLUDED, "is shaken out: unused in two counting passes in a row");
        }
        String when = streak.passes() == 0 ? "second counting pass from now" : "next counting pass";
        return new Verdict(State.IN_GRACE, "is in grace: unused, and goes at the " + when);
    }

    private static String nameOf(String method) {
        return StringUtils.substringBefore(method, '/');
    }

    private List<String> named(String scene, State state) {
        return verdicts.getOrDefault(scene, Map.of()).entrySet().stream()
                .filter(entry -> entry.getValue().state == state)
                .map(Map.Entry::getKey)
                .toList();
    }
}
