package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.World;
import dev.scenewire.net.JoinRequest;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ServerScenesTest extends ServerTest {
    @Test
    void oneWorldChangesItsSceneAndALaterClientIsTakenThere() {
        start(PATIENT);
        World ann = join("red").world();
        World bob = join("blue").world();
        World red = worlds.get("red").world();
        red.post(() -> red.changeScene(FieldRoot.SCENE));
        await(() -> ann.root(FieldRoot.class) != null);
        World cy = join("red").world();
        List<Object> endings =
                FoyerTest.endingsOf(cy.root(FieldRoot.class).usher().echo(7));
        await(() -> !endings.isEmpty());

        assertThat(endings).containsExactly(7);
        assertThat(ann.network().isConnected()).isTrue();
        assertThat(bob.root(LabRoot.class)).isNotNull();
    }

    @Test
    void deferredLoginKeepsItsWorldOpen() {
        CompletableFuture<JoinRequest> asked = new CompletableFuture<>();
        start(PATIENT.withLingerSeconds(0), request -> {
            FoyerRoot foyer = FoyerRoot.host(request.transport(), NETWORK, UNSAVED);
            Journal.of(foyer.world()).onJoinRequest = login -> {
                login.defer();
                asked.complete(login);
            };
            return foyer;
        });
        LabRoot ann = ask("red");
        await(asked::isDone);
        double since = ann.world().time();
        await(() -> ann.world().time() > since + 0.5);
        asked.join().accept();

        assertThat(admitted(ann).world().root(FoyerRoot.class)).isNotNull();
    }
}
