package dev.scenewire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** A process that serves the Configure window, with the address that it has printed on standard output. */
record Window(Process process, URI address) implements AutoCloseable {
    static Window start(ProcessBuilder command) throws IOException {
        Process process = command.start();
        String line = "";
        while (line != null && !line.startsWith("http://")) {
            line = process.inputReader().readLine();
        }
        if (line == null) {
            throw new AssertionError(new String(process.getErrorStream().readAllBytes()));
        }
        return new Window(process, URI.create(line));
    }

    String get(String path) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(address.resolve(path + "?" + address.getQuery()))
                .build();
        HttpResponse<String> response = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
        assertThat(response.statusCode()).as(path).isEqualTo(200);
        return response.body();
    }

    /** Holds that the page, its library and the project all came along. */
    void assertShows(String... parts) throws IOException, InterruptedException {
        assertThat(get("/assets/main.js")).contains("followServer");
        assertThat(get("/assets/lit/lit-html.js")).contains("export");
        assertThat(get("/api/state")).contains(parts);
    }

    /** Waits until nothing listens, as under Gradle it is the daemon that serves, and has to hear of the stop. */
    @Override
    public void close() throws IOException, InterruptedException {
        process.destroy();
        process.waitFor();
        while (isListening()) {
            Thread.sleep(50);
        }
    }

    private boolean isListening() throws IOException {
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            return socket.isConnected();
        } catch (SocketException refused) {
            return false;
        }
    }
}
