package dev.scenewire.configure.internal.session;

import dev.scenewire.configure.internal.Refusal;
import dev.scenewire.configure.internal.text.Document;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.module.Groups;
import dev.scenewire.generator.report.Diagnostics;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The page offers no move that makes a cycle. An alias, or a parent that did not exist before, still can. */
final class GroupCycles {
    private GroupCycles() {}

    static void refuseMore(String file, Content before, Content after) {
        if (file.endsWith(".scene.yaml") && countIn(after.parse(file)) > countIn(before.parse(file))) {
            throw new Refusal("A group would end up inside itself, so this edit was not made");
        }
    }

    private static int countIn(Document scene) {
        List<Groups.Group> groups = new ArrayList<>();
        if (scene.value("groups") instanceof Map<?, ?> written) {
            written.forEach((name, options) -> {
                String parent =
                        options instanceof Map<?, ?> keys && keys.get("parent") instanceof String text ? text : null;
                groups.add(new Groups.Group(name.toString(), parent, false, Place.of("")));
            });
        }
        Diagnostics cycles = new Diagnostics();
        Groups.breakGroupCycles(groups, cycles);
        return cycles.sorted().size();
    }
}
