package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.peer.Peer;
import dev.scenewire.internal.snapshot.ReplicaSnapshot;
import dev.scenewire.internal.snapshot.SnapshotHistory;
import dev.scenewire.internal.snapshot.StateCapture;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SnapshotsTest extends PackSession {
    private StateCapture states;

    @BeforeEach
    void begin() {
        startWithPack();
        states = ((Peer) network(host)).newStateCapture();
    }

    private ReplicaSnapshot capture(Behaviour behaviour) {
        ReplicaSnapshot snapshot =
                new ReplicaSnapshot(states.replicasOf(behaviour).get(0), -1);
        states.capture(snapshot);
        return snapshot;
    }

    private List<String> differences(Behaviour behaviour, ReplicaSnapshot earlier) {
        long mask = states.compare(earlier, capture(behaviour));
        return Arrays.stream(states.replicasOf(behaviour).get(0).page.fields)
                .filter(field -> (mask & field.bit) != 0)
                .map(field -> field.name)
                .toList();
    }

    @Test
    void comparingNamesWhatChangedAndIgnoresWhatRoundingHides() {
        Hero knight = host.knight();
        ReplicaSnapshot before = capture(knight);

        knight.health--;
        knight.target = host.hero();
        knight.items.add("rope");
        knight.look.x = 4;
        knight.y += 0.001f;

        assertThat(differences(knight, before))
                .containsExactly("Hero.health", "Hero.target", "Hero.items", "Hero.look");
    }

    @Test
    void restoringPutsExactValuesBackEverywhereAndRunsEachHookOnce() {
        Hero knight = host.knight();
        knight.y = 0.123f;
        knight.foes.add(host.hero());
        ReplicaSnapshot before = capture(knight);
        knight.y = 9;
        knight.health = 1;
        knight.foes.clear();
        settleAndForget();

        states.restore(before);

        assertThat(knight.y).isEqualTo(0.123f);
        assertSettlesInAgreement();
        assertThat(differences(knight, before)).isEmpty();
        assertThat(bob.knight().foes).containsExactly(bob.hero());
        assertThat(host.diary().take()).containsExactly("Knight: health 1>100");
    }

    @Test
    void changesInPlaceReachNoSnapshotHoweverOftenItIsRestored() {
        truth.bags.add(new Bag());
        net.settle();
        String asCaptured = truth.bag + " " + truth.bags;
        ReplicaSnapshot before = capture(truth);

        for (int round = 0; round < 2; round++) {
            truth.bag.items.add("rope");
            truth.bags.get(0).items.add("key");
            net.settle();
            assertThat(differences(truth, before)).containsExactly("Pack.bag", "Pack.bags");

            states.restore(before);

            assertEverywhere(pack -> pack.bag + " " + pack.bags, asCaptured);
        }
    }

    @Test
    void hostRestoresNoFieldThatAClientWrites() {
        ReplicaSnapshot before = capture(host.hero());
        ann.hero().motto = "Onward";
        host.hero().health = 1;
        net.settle();

        states.restore(before);

        assertSettlesInAgreement();
        assertThat(differences(host.hero(), before)).containsExactly("Hero.motto");
    }

    @Test
    void historyHoldsTheLastStepsByNumber() {
        Hero knight = host.knight();
        SnapshotHistory history =
                new SnapshotHistory(states, states.replicasOf(knight).get(0), -1, 4);
        long first = states.step() + 1;
        for (int i = 0; i < 6; i++) {
            host.world().tick(1f / host.world().settings().fixedRate());
            knight.health = i;
            history.record();
        }

        states.restore(history.at(first + 2));

        assertThat(knight.health).isEqualTo(2);
        assertThat(states.step()).isEqualTo(first + 5);
        assertThat(history.at(first + 1)).isNull();
        assertThat(history.at(first + 6)).isNull();
    }
}
