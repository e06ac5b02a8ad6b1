package dev.scenewire.configure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Speaks to a window over a plain socket, so that any header can be sent. */
record Client(URI address) {
    record Answer(int status, String head, String body) {}

    Answer send(String method, String target, String body, String... headers) throws IOException {
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            socket.setSoTimeout(60_000);
            String host = String.join("", headers).contains("Host:") ? "" : "Host: " + address.getAuthority() + "\r\n";
            String more = headers.length == 0 ? "" : String.join("\r\n", headers) + "\r\n";
            String request = "%s %s HTTP/1.1\r\n%s%sContent-Length: %d\r\nConnection: close\r\n\r\n%s"
                    .formatted(method, target, host, more, body.getBytes(UTF_8).length, body);
            socket.getOutputStream().write(request.getBytes(UTF_8));
            String[] parts = new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
            return new Answer(Integer.parseInt(parts[0].split(" ")[1]), parts[0], parts[1]);
        }
    }

    String api(String name) {
        return "/api/" + name + "?" + address.getQuery();
    }

    Answer post(String name) throws IOException {
        return send("POST", api(name), "{}");
    }

    JsonObject state() throws IOException {
        Answer answer = send("GET", api("state"), "");
        assertThat(answer.status()).as(answer.body()).isEqualTo(200);
        return JsonParser.parseString(answer.body()).getAsJsonObject();
    }

    Answer put(String file, String value, Object... path) throws IOException {
        return edit(List.of(), "", Map.of("op", "put", "file", file, "path", List.of(path), "value", value));
    }

    Answer edit(List<String> newFiles, String field, Map<String, Object> edit) throws IOException {
        Map<String, String> versions = new HashMap<>();
        state().getAsJsonObject("files")
                .asMap()
                .forEach((file, shown) -> versions.put(
                        file, shown.getAsJsonObject().get("version").getAsString()));
        Object change = Map.of("newFiles", newFiles, "edits", List.of(edit), "versions", versions, "field", field);
        return send("POST", api("edit"), new Gson().toJson(change));
    }

    int pendingCount() throws IOException {
        return state().getAsJsonObject("pending").get("count").getAsInt();
    }
}
