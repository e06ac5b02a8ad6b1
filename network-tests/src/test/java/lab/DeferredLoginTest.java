package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.World;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Player;
import dev.scenewire.test.Conditions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeferredLoginTest extends FoyerTest {
    private record Account(String name) {}

    private final List<JoinRequest> requests = new ArrayList<>();

    private void startDeferring(NetworkSettings settings) {
        start(settings);
        Journal.of(host).onJoinRequest = request -> {
            request.defer();
            requests.add(request);
        };
    }

    @Test
    void worldTicksOnUntilAnotherThreadAccepts() throws Exception {
        startDeferring(DEFAULTS);
        World cy = join("Cy");
        team.gold = 1;
        host.changeScene(FieldRoot.SCENE);
        net.advance(15);
        assertThat(teamOn(bob).gold).isOne();
        assertThat(cy.network().isConnected() || host.network().players().size() > 2)
                .isFalse();

        CompletableFuture.runAsync(() -> {
                    requests.get(0).player().attach(new Account("cy"));
                    requests.get(0).accept();
                })
                .get();
        assertSettlesInAgreement();
        assertThat(cy.root(FieldRoot.class)).isNotNull();
        assertThat(playerOf(cy).attachment(Account.class)).isEqualTo(new Account("cy"));
        assertThat(cy.network().localPlayer().attachment(Account.class)).isNull();
    }

    @Test
    void refusalOrSilenceTurnsTheClientAway() {
        startDeferring(DEFAULTS);
        World refused = join("Cy");
        World forgotten = join("Di");
        requests.get(0).refuse("banned");
        requests.get(0).accept();
        net.advance(21);
        requests.get(1).accept();
        net.settle();

        assertThat(refused.network().disconnect()).hasToString("REFUSED: banned");
        assertThat(forgotten.network().disconnect())
                .hasToString("REFUSED: the host did not decide about the login in 20.0 s");
        assertThat(journal(host)).isEmpty();
    }

    @Test
    void oneBehavioursAcceptDoesNotAnswerForAnother() {
        startDeferring(DEFAULTS);
        team.onAsked = Journal.of(host).onJoinRequest;
        World cy = join("Cy");
        requests.get(0).accept();
        requests.get(0).accept();
        net.settle();
        assertThat(cy.network().isConnected()).isFalse();

        requests.get(1).accept();
        net.settle();
        assertThat(cy.network().isConnected()).isTrue();
    }

    @Test
    void clientThatLeavesMeanwhileNeverJoins() {
        startDeferring(DEFAULTS);
        join("Cy").close();
        requests.get(0).accept();
        net.settle();

        assertThat(journal(host)).isEmpty();
    }

    @Test
    void loginsNeitherOverfillTheHostNorPileUp() {
        startDeferring(DEFAULTS.withMaxConnections(3));
        List<World> joiners = Stream.of("Cy", "Di", "Ed", "Flo").map(this::join).toList();
        requests.forEach(JoinRequest::accept);
        net.settle();

        assertThat(joiners)
                .extracting(joiner -> String.valueOf(joiner.network().disconnect()))
                .containsExactly(
                        "FULL: too many are logging in",
                        "null",
                        "FULL: the host has its 3 clients",
                        "FULL: the host has its 3 clients");
    }

    @Test
    void closingHostTellsThoseWhoWait() {
        startDeferring(DEFAULTS);
        World cy = join("Cy");
        host.close();
        net.settle();

        assertThat(cy.network().disconnect().reason()).isEqualTo(Disconnect.Reason.HOST_CLOSED);
    }

    @Test
    void attachmentIsReplacedByItsClassAndFoundByAnySupertype() {
        start(DEFAULTS);
        Player player = playerOf(ann);
        Stream.of(new Account("old"), 7, new Account("new")).forEach(player::attach);

        assertThat(player.attachment(Account.class)).isEqualTo(new Account("new"));
        assertThat(player.attachment(Number.class)).isEqualTo(7);
        assertThat(player.attachment(String.class)).isNull();
    }

    @Test
    void roundTripIsThePingOnBothSides() {
        net.withConditions(Conditions.perfect().withLatency(0.1));
        start(DEFAULTS);
        net.advance(25);

        assertThat(List.of(
                        playerOf(ann).roundTrip(), ann.network().localPlayer().roundTrip()))
                .allSatisfy(ping -> assertThat(ping).isBetween(0.19, 0.27));
        assertThat(host.network().localPlayer().roundTrip()).isZero();
    }
}
