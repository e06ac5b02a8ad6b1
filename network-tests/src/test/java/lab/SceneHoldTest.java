package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.SceneHold;
import dev.scenewire.net.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SceneHoldTest extends FoyerTest {
    @Test
    void clientThatHoldsStaysInItsSceneAndMissesNothing() {
        start(DEFAULTS);
        SceneHold hold = ann.holdSceneChange();
        host.changeScene(FieldRoot.SCENE);
        net.settle();
        for (int second = 0; second < 60; second++) {
            usherOn(host).announce(second);
            team.gold = second;
            net.advance(1);
        }
        assertThat(ann.root(FoyerRoot.class).usher().isDestroyed()).isFalse();
        assertThat(teamOn(ann).gold).isEqualTo(100);
        assertThat(journal(host)).contains("field: loaded Bob").doesNotContain("field: loaded Ann");

        hold.close();
        hold.close();
        assertSettlesInAgreement();
        assertThat(calls(ann)).hasSize(60).isEqualTo(calls(bob));
        assertThat(journal(host)).containsExactly("field: loaded Ann");
    }

    @Test
    void holdFromTheNewScenesStartDelaysOnlyOnPlayerLoaded() {
        start(DEFAULTS.withPlayingHost(true));
        List<SceneHold> holds = new ArrayList<>();
        Stream.of(host, ann).forEach(world -> Journal.of(world).onStart = usher -> holds.add(world.holdSceneChange()));
        host.changeScene(FieldRoot.SCENE);
        assertSettlesInAgreement();
        assertThat(journal(host)).filteredOn(line -> line.contains("loaded")).containsExactly("field: loaded Bob");

        holds.forEach(SceneHold::close);
        net.settle();
        assertThat(journal(host)).containsExactly("field: loaded Player 0", "field: loaded Ann");
    }

    @Test
    void hostsOwnHoldDelaysTheChange() {
        start(DEFAULTS);
        try (SceneHold unused = host.holdSceneChange()) {
            host.changeScene(FieldRoot.SCENE);
            net.settle();
            assertThat(host.root(FieldRoot.class)).isNull();
        }
        net.settle();
        assertThat(bob.root(FieldRoot.class)).isNotNull();
    }

    @Test
    void clientThatNeverFinishesLoadingHoldsUpNobodyAndIsDropped() {
        start(DEFAULTS.withMaxPauseSeconds(40));
        ann.holdSceneChange();
        for (int change = 0; change < 45; change++) {
            host.changeScene(change % 2 == 0 ? FieldRoot.SCENE : FoyerRoot.SCENE);
            net.advance(1);
        }

        net.assertAgreed();
        assertThat(journal(host)).filteredOn("field: loaded Bob"::equals).hasSize(23);
        assertThat(ann.network().disconnect()).hasToString("TIMED_OUT: it held a change of scene for 40.0 s");
    }

    @Test
    void holdFromAMissedCallKeepsAResumedClientInItsScene() {
        start(PATIENT);
        List<SceneHold> holds = new ArrayList<>();
        Journal.of(ann).answers = item -> {
            holds.add(ann.holdSceneChange());
            return Reply.of(null);
        };
        host.network().give(usherOn(host).object(), playerOf(ann));
        net.settle();
        takeAway(ann);
        List<Object> endings = endingsOf(usherOn(host).offer("the next map"));
        host.changeScene(FieldRoot.SCENE);
        net.advance(1);
        usherOn(host).announce(1);
        bringBack(ann);
        teamOn(ann).tell(2);
        net.advance(20);
        assertThat(ann.root(FoyerRoot.class)).isNotNull();

        holds.forEach(SceneHold::close);
        assertSettlesInAgreement();
        assertThat(calls(ann)).containsExactly(1);
        assertThat(calls(host)).containsExactly(1, 2);
        assertThat(endings).containsExactly((Object) null);
    }

    @Test
    void claimToHoldWithNoChangeDueGainsNothing() {
        start(DEFAULTS);
        RawClient eve = new RawClient(net.transport());
        eve.send(RawClient.foyerHello());
        for (int second = 0; second < 12; second++) {
            net.advance(1);
            eve.send(eve.data().record(RawClient.HOLDING, new Bytes()));
        }
        net.tick();

        assertThat(eve.read()).startsWith("NOT_READING");
    }
}
