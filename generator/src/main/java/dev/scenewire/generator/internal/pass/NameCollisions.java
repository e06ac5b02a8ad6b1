package dev.scenewire.generator.internal.pass;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.module.GeneratorModule;
import dev.scenewire.generator.report.Diagnostics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Settles which module keeps a member of the root that several claim. */
final class NameCollisions {
    private record Claim(GeneratorModule module, int precedence, Place place) {}

    private NameCollisions() {}

    /** Returns the names that several have claimed. */
    static List<String> settle(Modules modules, Diagnostics diagnostics) {
        Map<String, List<Claim>> claims = new TreeMap<>();
        modules.each(
                "exposedNames",
                module -> module.exposedNames()
                        .forEach((name, place) -> claims.computeIfAbsent(name, unused -> new ArrayList<>())
                                .add(new Claim(module, module.namePrecedence(), place))));
        Map<GeneratorModule, Set<String>> lost = new HashMap<>();
        claims.forEach((name, rivals) -> {
            int top = rivals.stream().mapToInt(Claim::precedence).max().orElseThrow();
            List<Claim> best =
                    rivals.stream().filter(claim -> claim.precedence == top).toList();
            for (Claim claim : rivals) {
                if (best.size() > 1 || claim.precedence < top) {
                    lost.computeIfAbsent(claim.module, unused -> new HashSet<>())
                            .add(name);
                    diagnostics.error(
                            claim.place, describe(name, claim, rivals, best), "give this entry another 'name'");
                }
            }
        });
        modules.each("excludeNames", module -> module.excludeNames(lost.getOrDefault(module, Set.of())));
        return lost.values().stream().flatMap(Set::stream).distinct().sorted().toList();
    }

    private static String describe(String name, Claim loser, List<Claim> rivals, List<Claim> best) {
        String why = best.get(0).precedence == GeneratorModule.RESERVED_PRECEDENCE
                ? "it is reserved for the root itself"
                : best.size() > 1
                        ? "the highest precedence is a tie"
                        : best.get(0).module.name() + " takes precedence";
        List<String> claimants =
                rivals.stream().map(claim -> claim.module.name()).toList();
        return "the name '" + name + "' is claimed by " + String.join(" and ", claimants) + "; " + loser.module.name()
                + " drops it, because " + why;
    }
}
