package dev.scenewire.configure.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParseException;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.scenewire.configure.internal.Refusal;
import dev.scenewire.configure.internal.session.Session;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.apache.commons.lang3.StringUtils;

/** Listens on loopback, and lets through to the project only what passes the {@link Gate}. */
public final class WebServer implements AutoCloseable {
    private static final int LARGEST_REQUEST = 8 << 20;
    private static final String API = "/api/";

    private final HttpServer server;
    private final Gate gate;
    private final Api api;

    public WebServer(Session session, int port, Executor threads) throws IOException {
        InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        server = HttpServer.create(new InetSocketAddress(loopback, port), 0);
        gate = new Gate(server.getAddress().getPort());
        api = new Api(session);
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
    }

    public URI address() {
        return URI.create(gate.pageAddress());
    }

    public URI addressForOneUse() {
        return URI.create(gate.launchAddress());
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            replyTo(exchange).sendOn(exchange);
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private Reply replyTo(HttpExchange exchange) throws IOException, InterruptedException {
        String path = Objects.toString(exchange.getRequestURI().getRawPath(), "");
        Map<String, String> query = queryOf(exchange.getRequestURI());
        if (!gate.isFromThePage(exchange.getRequestHeaders())) {
            return Reply.text(403, "This window answers only its own page, at the address that it printed");
        } else if (path.startsWith("/assets/")) {
            return Assets.at(path);
        } else if (path.equals("/open") && gate.takeTicket(query.get("ticket"))) {
            exchange.getResponseHeaders().set("Location", gate.pageAddress());
            return Reply.text(303, "Opening the window");
        } else if (!gate.isToken(query.get("token"))) {
            return Reply.text(403, "Open the whole address that 'scenewire configure' printed. Each run has a new one");
        } else if (path.startsWith(API)) {
            return call(path.substring(API.length()), query, exchange);
        }
        return path.equals("/") ? Assets.page() : Assets.notFound();
    }

    private Reply call(String name, Map<String, String> query, HttpExchange exchange) throws InterruptedException {
        try {
            if (!exchange.getRequestMethod().equals("POST")) {
                return api.get(name, query);
            }
            byte[] body = exchange.getRequestBody().readNBytes(LARGEST_REQUEST + 1);
            return body.length > LARGEST_REQUEST
                    ? Reply.text(413, "This change passes the window's limit of 8 MB")
                    : api.post(name, query, new String(body, UTF_8));
        } catch (Refusal refusal) {
            return Reply.text(409, String.valueOf(refusal.getMessage()));
        } catch (JsonParseException malformed) {
            return Reply.text(400, "This is not a change: " + malformed.getMessage());
        } catch (IOException failure) {
            return Reply.text(500, "A file cannot be read or written, and your edits are still pending: " + failure);
        } catch (RuntimeException bug) {
            return Reply.text(500, "The window failed: " + bug);
        }
    }

    private static Map<String, String> queryOf(URI address) {
        Map<String, String> query = new HashMap<>();
        for (String pair : StringUtils.split(Objects.toString(address.getRawQuery(), ""), '&')) {
            query.put(
                    StringUtils.substringBefore(pair, '='),
                    URLDecoder.decode(StringUtils.substringAfter(pair, '='), UTF_8));
        }
        return query;
    }
}
