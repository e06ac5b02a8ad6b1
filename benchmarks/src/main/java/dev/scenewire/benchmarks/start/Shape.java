package dev.scenewire.benchmarks.start;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.Strings;

/** A kind of class in the sample game. Its methods are in the resource of the same name. */
enum Shape {
    MOVER("leader", "goal"),
    /** The one with {@code @Sync}, {@code @Change} and {@code @Rpc}. */
    FIGHTER("rival", "ally", "armoury"),
    SPAWNER("template", "area", "trigger"),
    SHOP("owner", "supplier"),
    /** Data, which is no behaviour and is not started. */
    TABLE("fallback");

    private final ImmutableList<String> references;

    Shape(String... references) {
        this.references = ImmutableList.copyOf(references);
    }

    /** The fields that hold other components. */
    List<String> references() {
        return references;
    }

    boolean isBehaviour() {
        return this != TABLE;
    }

    List<Value> values(int number) {
        return switch (this) {
            case MOVER -> List.of(Value.fraction("speed", 1 + number % 23), Value.flag("flies", number % 3 == 0));
            case FIGHTER ->
                List.of(
                        Value.whole("strength", 1 + number % 9),
                        Value.fraction("reload", number % 7),
                        Value.team(number));
            case SPAWNER ->
                List.of(Value.fraction("interval", 1 + number % 5), Value.steps("waves", number), Value.team(number));
            case SHOP -> List.of(Value.text("title", "Shop " + number), Value.whole("gold", 10 * number));
            case TABLE ->
                List.of(
                        Value.text("label", "Table " + number),
                        Value.steps("levels", number),
                        Value.fraction("bonus", number % 11));
        };
    }

    /** A line that starts with {@code scene:} is only for Scenewire, and one with {@code plain:} for the others. */
    String methods(boolean scenewire) throws IOException {
        String own = scenewire ? "scene:" : "plain:";
        String other = scenewire ? "plain:" : "scene:";
        return IOUtils.resourceToString(
                        "/dev/scenewire/benchmarks/start/" + name().toLowerCase(Locale.ROOT) + ".txt", UTF_8)
                .lines()
                .filter(line -> !line.startsWith(other))
                .map(line -> Strings.CS.removeStart(line, own))
                .collect(Collectors.joining("\n", "", "\n"));
    }
}
