package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.MemoryKey;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.Disconnect;
import dev.scenewire.netty.NettyTransport;
import dev.scenewire.server.ServerSettings;
import dev.scenewire.server.WorldServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How a server goes down. */
class ServerDrainTest extends ServerTest {
    private static final String SHUTTING_DOWN = "HOST_CLOSED: the server is shutting down";
    private static final MemoryKey<String> LAST_WORDS = MemoryKey.persistent("last words", "");

    @Test
    void drainRefusesNewcomersAndEndsWithTheLastWorld() throws InterruptedException {
        List<String> warned = new CopyOnWriteArrayList<>();
        start(PATIENT, request -> {
            request.onDrain(() -> warned.add(request.name()));
            return host(request);
        });
        LabRoot ann = join("red");
        LabRoot bob = join("blue");
        join("empty").world().close();
        server.drain();
        server.drain();

        assertThat(farewellOf(ask("red"))).isEqualTo(SHUTTING_DOWN);
        assertThat(farewellOf(ask("green"))).isEqualTo(SHUTTING_DOWN);
        await(() -> server.stats().draining() && server.stats().worlds() == 2);
        assertPlays(ann, "red");
        assertPlays(bob, "blue");
        ann.world().close();
        worlds.get("blue").world().post(worlds.get("blue").world()::close);
        assertThat(farewellOf(bob)).startsWith("HOST_CLOSED");
        server.awaitStop();
        assertThat(warned).containsExactlyInAnyOrder("red", "blue", "empty");
        assertThat(worlds.values()).allMatch(root -> root.world().isClosed());
    }

    @Test
    void drainStillLetsAResumingClientReachItsWorld() {
        start(PATIENT);
        join("red");
        worlds.get("red").world().post(gate::pass);
        await(gate::isReached);
        server.drain();
        visit().resume("red", "token");
        await(() -> server.stats().connections() == 2);

        assertThat(server.stats().drops()).isEmpty();
    }

    @Test
    void awayPlayerKeepsAWorldOpenAndResumesDuringADrain() {
        start(PATIENT.withLingerSeconds(0), request -> {
            worlds.put(request.name(), LabRoot.host(request.transport(), NETWORK.withResumeSeconds(NEVER), UNSAVED));
            return worlds.get(request.name());
        });
        String token = join("red").world().network().resumeToken();
        // It takes the player's place, and then its line breaks.
        Visitor usurper = visit().resume("red", token);
        await(() -> server.stats().drops().containsKey(Disconnect.Reason.CONNECTION_LOST));
        usurper.close();
        await(() -> server.stats().away() == 1);
        server.drain();

        RawClient returner = new RawClient(NettyTransport.of(address));
        returner.send(RawClient.hello("", "", "red", token, 2));
        await(() -> server.stats().away() == 0 && server.stats().connections() == 1);
        assertThat(returner.read()).isNull();
        assertThat(server.stats().opened()).isEqualTo(1);
        returner.connection.close();
    }

    @Test
    void deadlineClosesWorldsThatStillHavePlayers() throws InterruptedException {
        start(PATIENT.withDrainSeconds(0.2f));
        LabRoot ann = join("red");
        long start = System.nanoTime();
        server.drain();

        assertThat(farewellOf(ann)).startsWith("HOST_CLOSED");
        assertThat(System.nanoTime() - start).isGreaterThanOrEqualTo(200_000_000);
        server.awaitStop();
        assertThat(server.stats().failures()).isZero();
    }

    @Test
    void closeWaitsForAWorldThatIsStillOpeningAndFreesThePort() {
        start(PATIENT, request -> {
            gate.pass();
            return host(request);
        });
        LabRoot waiting = ask("red");
        await(gate::isReached);
        Thread closer = new Thread(server::close);
        closer.start();
        await(() -> server.stats().draining());
        assertThat(closer.isAlive()).isTrue();
        gate.open();

        assertThat(farewellOf(waiting)).isEqualTo(SHUTTING_DOWN);
        await(() -> !closer.isAlive());
        assertThat(worlds.get("red").world().isClosed()).isTrue();
        WorldServer.start(NettyTransport.of(address), this::host).close();
    }

    @Test
    void stopOnDefaultSettingsWaitsForASlowTickAndItsSave(@TempDir Path saves) throws InterruptedException {
        WorldSettings saved = WorldSettings.defaults().withMemoryFile(saves.resolve("red"));
        start(ServerSettings.defaults(), request -> {
            Runnable lastWords = () -> worlds.get("red").memory().update(LAST_WORDS, words -> words + ", goodbye");
            return host(request, new ClosingHook(request.transport(), lastWords), saved);
        });
        join("red");
        LabRoot red = worlds.get("red");
        red.world().post(() -> {
            red.memory().set(LAST_WORDS, "wait");
            gate.pass();
        });
        await(gate::isReached);
        Thread closer = new Thread(server::close);
        closer.start();
        closer.join(11_000);
        assertThat(closer.isAlive()).isTrue();
        gate.open();
        closer.join();

        assertThat(server.stats().failures()).isZero();
        assertThat(LabRoot.load(saved).memory().get(LAST_WORDS)).isEqualTo("wait, goodbye");
    }

    @Test
    void worldThatCallsSystemExitIsNotWaitedForAndIsSaved(@TempDir Path saves) throws Exception {
        Process process = launch(saves);
        try (BufferedReader out = process.inputReader()) {
            address = out.readLine();
            ask("exit");
            await(() -> !process.isAlive());
            assertThat(process.exitValue()).isEqualTo(3);
        } finally {
            process.destroyForcibly();
        }
        LabRoot reloaded = LabRoot.load(WorldSettings.defaults().withMemoryFile(saves.resolve("exit")));
        assertThat(reloaded.memory().get(LAST_WORDS)).isEqualTo("goodbye from exit");
    }

    @Test
    void worldCanCloseItsOwnServer() throws InterruptedException {
        start(PATIENT);
        LabRoot ann = join("red");
        worlds.get("red").world().post(server::close);

        assertThat(farewellOf(ann)).startsWith("HOST_CLOSED");
        server.awaitStop();
        assertThat(server.stats().failures()).isZero();
    }

    @Test
    void sigtermDrainsThenTellsPlayersSavesAndExits(@TempDir Path saves) throws Exception {
        Process process = launch(saves);
        try (BufferedReader out = process.inputReader()) {
            address = out.readLine();
            LabRoot ann = join("red");
            LabRoot bob = join("blue");
            process.toHandle().destroy();
            await(() -> ann.hero().health == 1 && bob.hero().health == 1);

            assertThat(farewellOf(ask("red"))).isEqualTo(SHUTTING_DOWN);
            assertThat(ann.world().network().isConnected()).isTrue();
            bob.world().close();
            process.getOutputStream().close();
            assertThat(farewellOf(ann)).startsWith("HOST_CLOSED");
            assertThat(process.waitFor(30, TimeUnit.SECONDS)).isTrue();
            assertThat(process.exitValue()).isEqualTo(143);
        } finally {
            process.destroyForcibly();
        }
        for (String name : List.of("red", "blue")) {
            LabRoot reloaded = LabRoot.load(WorldSettings.defaults().withMemoryFile(saves.resolve(name)));
            assertThat(reloaded.memory().get(LAST_WORDS)).isEqualTo("goodbye from " + name);
        }
    }

    private static Process launch(Path saves) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        return new ProcessBuilder(
                        java, "-XX:TieredStopAtLevel=1", "-cp", classPath, Child.class.getName(), saves.toString())
                .redirectError(saves.resolve("errors").toFile())
                .start();
    }

    /** Its input's end stands for the deadline, so that the test does not race a clock. */
    static final class Child {
        public static void main(String[] arguments) throws Exception {
            WorldServer server = WorldServer.start(NettyTransport.of("tcp://:0"), PATIENT, request -> {
                LabRoot[] root = {null};
                Runnable lastWords = () -> root[0].memory().set(LAST_WORDS, "goodbye from " + request.name());
                root[0] = LabRoot.host(
                        new ClosingHook(request.transport(), lastWords),
                        NETWORK,
                        WorldSettings.defaults().withMemoryFile(Path.of(arguments[0], request.name())));
                request.onDrain(() -> root[0].hero().health = 1);
                if (request.name().equals("exit")) {
                    root[0].world().post(lastWords);
                    root[0].world().post(() -> System.exit(3));
                }
                return root[0];
            });
            System.out.println(server.address());
            System.in.readAllBytes();
            server.close();
        }
    }
}
