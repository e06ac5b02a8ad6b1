package dev.scenewire.configure.internal.web;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.scenewire.configure.internal.session.PageState;
import dev.scenewire.configure.internal.session.Session;
import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.internal.inspect.Inspector;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.math.NumberUtils;

/** What the page can ask. It is the page's alone, and may change with it. */
record Api(Session session) {
    private static final Gson JSON = new GsonBuilder().serializeNulls().create();
    private static final Duration LONGEST_POLL = Duration.ofSeconds(20);

    /** {@code found} is what the action's pass reported, if it ran one. */
    private record Result(PageState state, List<Diagnostic> found) {}

    Reply get(String name, Map<String, String> query) throws InterruptedException {
        return switch (name) {
            case "state" -> json(state(query));
            case "revision" -> json(session.awaitRevision(NumberUtils.toLong(query.get("after")), LONGEST_POLL));
            case "changes" -> json(session.changes());
            case "generated" -> json(session.generated());
            default -> Assets.notFound();
        };
    }

    Reply post(String name, Map<String, String> query, String body) throws IOException, InterruptedException {
        List<Diagnostic> found = List.of();
        switch (name) {
            case "edit" -> session.edit(ChangeReader.read(body));
            case "undo" -> session.undo();
            case "discard" -> session.discard(query.get("file"));
            case "merge" -> session.merge();
            case "apply" -> found = session.apply();
            case "initialize" -> found = session.run(Inspector::initialize);
            case "regenerate" -> found = session.run(Inspector::forceRegenerate);
            case "accept" -> found = session.run(Inspector::accept);
            default -> {
                return Assets.notFound();
            }
        }
        return json(new Result(state(query), found));
    }

    private PageState state(Map<String, String> query) throws InterruptedException {
        return session.state(query.getOrDefault("scene", ""));
    }

    private static Reply json(Object value) {
        return new Reply(200, "application/json", JSON.toJson(value));
    }
}
