package dev.scenewire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DestructionTest {
    private final TestRoot root = new TestRoot();
    private final List<String> calls = new ArrayList<>();
    private final Probe parent = root.start(null, "Parent", new Probe("parent ", calls));
    private final Probe child = root.start(parent.object(), "Child", new Probe("child ", calls));

    @Test
    void destroyBetweenTicksRemovesTheWholeObjectAtTheEndOfTheNext() {
        parent.destroy();
        parent.destroy();
        child.destroy();
        assertThat(parent.isDestroyed()).isFalse();
        assertThat(root.world().find("Parent/Child")).isSameAs(child.object());
        root.tick();
        assertThat(calls).endsWith("child update", "parent destroy", "child destroy");
        assertThat(List.of(parent, child)).allMatch(Behaviour::isDestroyed);
        assertThat(root.world().find("Parent")).isNull();
        calls.clear();
        parent.destroy();
        root.tick();
        root.world().close();
        assertThat(calls).isEmpty();
    }

    @Test
    void destroyInsideATickWaitsForItsEnd() {
        parent.duringUpdate = child::destroy;
        root.tick();
        assertThat(calls).endsWith("parent update", "child update", "child destroy");
        assertThat(parent.object().children()).isEmpty();
    }

    @Test
    void whatOnDestroyDestroysGoesInTheSameTick() {
        child.duringDestroy = parent::destroy;
        child.destroy();
        root.tick();
        assertThat(calls).endsWith("child destroy", "parent destroy");
    }

    @Test
    void overrideOfDestroyReplacesTheDefault() {
        Probe stubborn = root.start(new Probe() {
            @Override
            public void destroy() {
                calls.add("refused");
            }
        });
        stubborn.destroy();
        root.tick();
        assertThat(stubborn.isDestroyed()).isFalse();
        root.world().close();
        assertThat(stubborn.calls).containsOnlyOnce("refused", "destroy");
    }

    @Test
    void behaviourInNoWorldLogsAnErrorAndRemovesNothing() {
        LogLines lines = new LogLines();
        Probe loose = new Probe();
        loose.construct(parent);
        loose.destroy();
        root.tick();
        assertThat(loose.isDestroyed()).isFalse();
        assertThat(lines.all())
                .singleElement()
                .asString()
                .startsWith("ERROR [Scenewire] [Probe]")
                .contains("no world");
    }

    @Test
    void closeInsideATickWaitsForItsEnd() {
        parent.duringUpdate = root.world()::close;
        root.tick();
        root.world().preRender();
        assertThat(calls).endsWith("child update", "parent destroy", "child destroy");
        assertThatIllegalStateException().isThrownBy(root::tick).withMessageContaining("closed");
    }

    @Test
    void rethrownFailureOnCloseStillLetsTheOthersRun() {
        parent.duringDestroy = Probe::fail;
        assertThatIllegalStateException().isThrownBy(root.world()::close).withMessage("boom");
        assertThat(calls).endsWith("parent destroy", "child destroy");
        assertThat(root.world().isClosed()).isTrue();
    }

    @Test
    void removalThatARethrownFailureStoppedGoesOnInTheNextTickOrOnClose() {
        Probe sibling = root.start(parent.object(), "Sibling", new Probe("sibling ", calls));
        Probe other = root.start(new Probe("other ", calls));
        parent.duringDestroy = Probe::fail;
        child.duringDestroy = Probe::fail;
        List.of(parent, sibling, other).forEach(Behaviour::destroy);
        assertThatIllegalStateException().isThrownBy(root::tick);
        assertThatIllegalStateException().isThrownBy(root::tick);
        root.world().close();
        assertThat(calls)
                .filteredOn(call -> call.endsWith("destroy"))
                .containsExactly("parent destroy", "child destroy", "sibling destroy", "other destroy");
    }

    @Test
    void veryDeepTreeNeedsNoStack() {
        Probe last = child;
        for (int i = 0; i < 100_000; i++) {
            last = root.start(last.object(), "Link", new Probe());
        }
        parent.object().setActive(false);
        assertThat(last.object().isActiveInHierarchy()).isFalse();
        assertThat(root.world().find(last.object().path())).isSameAs(last.object());
        root.world().close();
        assertThat(last.calls).containsExactly("start", "destroy");
    }
}
