package dev.scenewire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConstructionTest {
    private final TestRoot root = new TestRoot();
    private final Probe probe = new Probe();

    @Test
    void behaviourIsInertUntilConstructed() {
        root.object(null, "Thing", probe);
        root.tick();
        root.world().close();
        assertThat(probe.calls).isEmpty();
        assertThat(probe.root()).isNull();
    }

    @Test
    void rootIsStoredBeforeStart() {
        List<Root> seen = new ArrayList<>();
        probe.duringStart = () -> seen.add(probe.root());
        probe.construct(root);
        assertThat(seen).containsExactly(root);
    }

    @Test
    void secondConstructKeepsTheFirstRoot() {
        Probe other = new TestRoot().start(new Probe());
        probe.duringStart = () -> {
            probe.construct(new TestRoot());
            probe.construct(other);
        };
        probe.construct(root);
        probe.construct(new TestRoot());
        probe.construct(other);
        probe.construct((Behaviour) null);
        assertThat(probe.root()).isSameAs(root);
        assertThat(probe.calls).containsExactly("start");
    }

    @Test
    void nullRootSpendsTheConstruction() {
        probe.construct((Root) null);
        probe.construct(root);
        assertThat(probe.root()).isNull();
        assertThat(probe.calls).containsExactly("start");
    }

    @Test
    void nullParentThrowsAndSpendsNothing() {
        assertThatNullPointerException().isThrownBy(() -> probe.construct((Behaviour) null));
        probe.construct(root);
        assertThat(probe.root()).isSameAs(root);
        assertThat(probe.calls).containsExactly("start");
    }

    @Test
    void unconstructedParentGivesANullRoot() {
        probe.construct(new Probe());
        assertThat(probe.root()).isNull();
        assertThat(probe.calls).containsExactly("start");
    }

    @Test
    void rootPassesDownAChainOfParents() {
        Probe middle = new Probe();
        middle.construct(root.start(new Probe()));
        probe.construct(middle);
        assertThat(probe.root()).isSameAs(root);
    }

    @Test
    void instanceIsHostOffline() {
        assertThat(root.start(new Instance() {}).isHost()).isTrue();
    }
}
