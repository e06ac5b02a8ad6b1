package dev.scenewire.configure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.scenewire.configure.internal.session.Session;
import dev.scenewire.configure.internal.web.WebServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds who gets in, and which files they reach. */
class AccessTest {
    private static final List<String> ROUTES = List.of(
            "/",
            "/open",
            "/api/state",
            "/api/revision",
            "/api/changes",
            "/api/generated",
            "/api/edit",
            "/api/apply",
            "/api/undo",
            "/api/discard",
            "/api/merge",
            "/api/initialize",
            "/api/regenerate",
            "/api/accept",
            "/other");

    @TempDir
    Path temp;

    private Game game;
    private ConfigureWindow window;
    private Client client;

    @BeforeEach
    void open() throws IOException {
        game = new Game(temp.resolve("game")).withScene("objects: {Secret: }\n");
        window = new ConfigureWindow(game.project(), 0);
        client = new Client(window.address());
    }

    @AfterEach
    void close() {
        window.close();
    }

    @Test
    void nothingOfTheProjectIsServedWithoutTheToken() throws IOException {
        assertThat(client.state().toString()).contains("Secret");
        for (String route : ROUTES) {
            for (String query : List.of("", "?token=", "?token=" + "0".repeat(32), "?ticket=")) {
                assertThat(client.send("GET", route + query, "").status())
                        .as(route)
                        .isEqualTo(403);
                assertThat(client.send("POST", route + query, "{}").status())
                        .as(route)
                        .isEqualTo(403);
            }
        }
        assertThat(game.folder.resolve("target")).doesNotExist();
    }

    @Test
    void eachWindowHasItsOwnTokenAndListensOnLoopbackAlone() throws IOException {
        try (ConfigureWindow other = new ConfigureWindow(game.project(), 0)) {
            assertThat(other.address().toString()).matches("http://127\\.0\\.0\\.1:\\d+/\\?token=[0-9a-f]{32}");
            assertThat(other.address().getQuery()).isNotEqualTo(window.address().getQuery());
        }
        // On Linux the port would be taken on every address, had the window bound them all.
        if (System.getProperty("os.name").equals("Linux")) {
            new ServerSocket(window.address().getPort(), 1, InetAddress.getByName("127.0.0.2")).close();
        }
        assertThatThrownBy(() ->
                        new ConfigureWindow(game.project(), window.address().getPort()))
                .hasMessageContaining(
                        "Cannot listen on port " + window.address().getPort());
    }

    @Test
    void anotherHostOrOriginIsRefusedEvenWithTheToken() throws IOException {
        int port = window.address().getPort();
        for (String header : List.of(
                "Host: other.example:" + port,
                "Host: 127.0.0.1",
                "Origin: http://other.example",
                "Origin: null",
                "Origin: http://127.0.0.1:" + (port + 1),
                "Origin: https://127.0.0.1:" + port)) {
            assertThat(client.send("GET", client.api("state"), "", header).status())
                    .as(header)
                    .isEqualTo(403);
            assertThat(client.send("POST", client.api("regenerate"), "{}", header)
                            .status())
                    .isEqualTo(403);
        }
        Client.Answer page = client.send(
                "GET",
                "/?" + window.address().getQuery(),
                "",
                "Host: localhost:" + port,
                "Origin: http://localhost:" + port);
        assertThat(page.status()).isEqualTo(200);
        assertThat(page.head()).contains("default-src 'none'", "frame-ancestors 'none'");
    }

    @Test
    void addressThatTheBrowserIsStartedWithWorksOnce() throws IOException {
        try (WebServer server = new WebServer(new Session(game.project()), 0, Runnable::run)) {
            String target = "/open?" + server.addressForOneUse().getQuery();
            assertThat(new Client(server.address()).send("GET", target, "").head())
                    .contains(" 303 ", server.address().toString());
            assertThat(new Client(server.address()).send("GET", target, "").status())
                    .isEqualTo(403);
        }
    }

    @Test
    void assetsLeadNowhereElse() throws IOException {
        assertThat(client.send("GET", "/assets/lit/lit-html.js", "").status()).isEqualTo(200);
        for (String path :
                List.of("../../../generator/version.txt", "%2e%2e/main.js", "core/../main.js", "index.html")) {
            assertThat(client.send("GET", "/assets/" + path, "").status())
                    .as(path)
                    .isEqualTo(404);
        }
    }

    @Test
    void onlyTheProjectsScenewireFilesAreReadOrWritten() throws IOException {
        game.write("compose.yaml", "password: hunter2\n").write("package.json", "{\"name\": \"hunter2\"}");
        Path outside = Files.writeString(temp.resolve("outside.yaml"), "components: {Board: {title: hunter2}}\n");
        String link = "src/main/scenewire/prefabs/link.prefab.yaml";
        Files.createSymbolicLink(game.folder.resolve(link), outside);
        await().until(() -> client.state().toString().contains("it lies outside the project"));
        for (String file :
                List.of("compose.yaml", "../outside.yaml", outside.toString(), link, "src/main/java/game/Coin.java")) {
            assertThat(client.put(file, "x", "key").status()).as(file).isEqualTo(409);
        }
        for (String file :
                List.of("new.yaml", "src/main/scenewire/../new.yaml", "src/main/scenewire/run.sh", Game.SCENE)) {
            Map<String, Object> put = Map.of("op", "put", "file", file, "path", List.of("key"), "value", "x");
            assertThat(client.edit(List.of(file), "", put).status()).as(file).isEqualTo(409);
        }
        client.edit(
                List.of(),
                "",
                Map.of(
                        "op",
                        "append",
                        "file",
                        Game.SETTINGS,
                        "path",
                        List.of("languages"),
                        "value",
                        "../../../package.json"));
        assertThat(client.pendingCount()).isOne();
        assertThat(client.state().toString()).doesNotContain("hunter2");
    }

    @Test
    void malformedChangesAreRefusedAndChangeNothing() throws IOException {
        for (String body :
                List.of("", "[", "{}", "{\"edits\": [null], \"versions\": {}}", "{\"edits\": [{\"path\": []}]}")) {
            assertThat(client.send("POST", client.api("edit"), body).status())
                    .as(body)
                    .isEqualTo(400);
        }
        assertThat(client.put(Game.SCENE, "x", "objects", 3, "name").status()).isEqualTo(409);
        assertThat(client.put(Game.SCENE, "x".repeat(5 << 20), "instance").body())
                .contains("limit of 4 MB");
        assertThat(client.pendingCount()).isZero();
    }
}
