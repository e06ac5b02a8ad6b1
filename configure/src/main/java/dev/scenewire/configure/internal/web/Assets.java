package dev.scenewire.configure.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page's own files, which say nothing of any project. */
final class Assets {
    private static final String PAGE = "/dev/scenewire/configure/page/";
    private static final String LIT = "/META-INF/resources/webjars/lit-html/3.3.1/";
    private static final Pattern NAME = Pattern.compile("/assets/(lit/)?((?:[a-z]+/)?[a-z-]+\\.(js|css|svg))");
    private static final Map<String, String> TYPES =
            Map.of("js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    private Assets() {}

    static Reply page() throws IOException {
        return resource(PAGE + "index.html", "text/html");
    }

    static Reply at(String path) throws IOException {
        Matcher name = NAME.matcher(path);
        return name.matches()
                ? resource((name.group(1) == null ? PAGE : LIT) + name.group(2), TYPES.getOrDefault(name.group(3), ""))
                : notFound();
    }

    static Reply notFound() {
        return Reply.text(404, "There is nothing at this address");
    }

    private static Reply resource(String name, String type) throws IOException {
        try (InputStream stream = Assets.class.getResourceAsStream(name)) {
            return stream == null ? notFound() : new Reply(200, type, new String(stream.readAllBytes(), UTF_8));
        }
    }
}
