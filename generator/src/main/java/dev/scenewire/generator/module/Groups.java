package dev.scenewire.generator.module;

import static dev.scenewire.generator.report.Diagnostics.quote;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.internal.Limits;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.yaml.Mapping;
import dev.scenewire.generator.yaml.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A scene's groups, which organise entries and can prefix their accessors. */
public final class Groups {
    /** One group. {@code parent} is null at the top. */
    public record Group(String name, @Nullable String parent, boolean inName, Place place) {}

    private final Map<String, Group> groups;
    private final Diagnostics diagnostics;

    private Groups(Map<String, Group> groups, Diagnostics diagnostics) {
        this.groups = groups;
        this.diagnostics = diagnostics;
    }

    /** Reads a scene's {@code groups} section. */
    public static Groups read(Node section, Diagnostics diagnostics) {
        Map<String, Mapping.Entry> entries = new LinkedHashMap<>();
        section.asMapping("'groups'", diagnostics).entries().forEach(entry -> entries.put(entry.name(), entry));
        List<Group> groups = new ArrayList<>();
        entries.forEach((name, entry) -> {
            Mapping options = entry.value().asMapping("the group " + quote(name), diagnostics);
            options.allowKeys("a group", List.of("parent", "inName"), diagnostics);
            String parent =
                    known(options.get("parent"), entries.keySet(), diagnostics).orElse(null);
            boolean inName = options.get("inName").asBoolean("'inName'", false, diagnostics);
            groups.add(new Group(name, parent, inName, entry.key().place()));
        });
        return new Groups(breakGroupCycles(groups, diagnostics), diagnostics);
    }

    /** The groups by name, with those on a cycle moved to the top and each cycle reported. */
    public static Map<String, Group> breakGroupCycles(List<Group> groups, Diagnostics diagnostics) {
        Map<String, Group> byName = new LinkedHashMap<>();
        groups.forEach(group -> byName.put(group.name, group));
        Set<String> visited = new HashSet<>();
        for (Group start : groups) {
            List<Group> walk = new ArrayList<>();
            Group at = start;
            for (; at != null && visited.add(at.name); at = byName.get(at.parent)) {
                walk.add(at);
            }
            if (at != null && walk.contains(at)) {
                List<Group> cycle = walk.subList(walk.indexOf(at), walk.size());
                cycle.forEach(group -> byName.put(group.name, new Group(group.name, null, group.inName, group.place)));
                String names =
                        String.join(" -> ", cycle.stream().map(Group::name).toList()) + " -> " + at.name;
                diagnostics.error(at.place, "these groups form a cycle: " + names, "remove one group's 'parent'");
            }
        }
        return byName;
    }

    /**
     * Joins the sanitised names of a group and its ancestors, outermost first, keeping those that are {@code included}.
     * A null node gives an empty prefix; an unknown group is reported and gives nothing.
     */
    public Optional<String> groupPrefix(Node groupName, Predicate<Group> included) {
        if (groupName.isNull()) {
            return Optional.of("");
        }
        return known(groupName, groups.keySet(), diagnostics).map(name -> {
            Deque<String> chain = new ArrayDeque<>();
            for (Group at = groups.get(name); at != null; at = groups.get(at.parent)) {
                chain.push(included.test(at) ? Names.sanitize(at.name) : "");
                Limits.checkNesting(chain.size(), at.place);
            }
            return String.join("", chain);
        });
    }

    private static Optional<String> known(Node node, Set<String> names, Diagnostics diagnostics) {
        Optional<String> name = node.asOptionalText("a group's name", diagnostics);
        if (name.isPresent() && !names.contains(name.get())) {
            String rule = "there is no group " + quote(name.get());
            diagnostics.unknown(node.place(), rule, name.get(), names, "add it under 'groups'");
        }
        return name.filter(names::contains);
    }
}
