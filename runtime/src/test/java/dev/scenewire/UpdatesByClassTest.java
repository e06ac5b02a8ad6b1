package dev.scenewire;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class UpdatesByClassTest {
    private final TestRoot root =
            new TestRoot(WorldSettings.defaults().withRethrow(true).withUpdatesByClass(true), null);
    private final List<String> ran = new ArrayList<>();

    static final class Wolf extends Probe {}

    static final class Sheep extends Probe {}

    @Test
    void classesGoInTheOrderOfTheirFirstAndEachInTheOrderOfJoining() {
        Probe first = add("wolf 1", new Wolf());
        add("sheep 1", new Sheep());
        add("wolf 2", new Wolf());
        add("sheep 2", new Sheep());
        assertThat(tick()).containsExactly("wolf 1", "wolf 2", "sheep 1", "sheep 2");

        first.setEnabled(false);
        assertThat(tick()).containsExactly("wolf 2", "sheep 1", "sheep 2");

        first.setEnabled(true);
        assertThat(tick()).containsExactly("wolf 2", "wolf 1", "sheep 1", "sheep 2");
    }

    @Test
    void oneAddedDuringATickWaitsForTheNextWhateverItsClass() {
        Probe wolf = add("wolf", new Wolf());
        add("sheep 1", new Sheep());
        wolf.duringUpdate = () -> {
            add("other", new Probe());
            add("sheep 2", new Sheep());
            wolf.setEnabled(false);
        };

        assertThat(tick()).containsExactly("sheep 1");
        assertThat(tick()).containsExactly("sheep 1", "sheep 2", "other");
    }

    private Probe add(String name, Probe probe) {
        probe.duringUpdate = () -> ran.add(name);
        return root.start(probe);
    }

    private List<String> tick() {
        ran.clear();
        root.tick();
        return ran;
    }
}
