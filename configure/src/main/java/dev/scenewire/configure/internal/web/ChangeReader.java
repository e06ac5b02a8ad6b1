package dev.scenewire.configure.internal.web;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import dev.scenewire.configure.internal.session.Change;
import dev.scenewire.configure.internal.text.Edit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a change as the page sends it. Anything else is a {@link JsonParseException}. */
final class ChangeReader {
    private record Sent(
            @Nullable List<String> newFiles,
            @Nullable List<SentEdit> edits,
            @Nullable Map<String, String> versions,
            @Nullable String field) {}

    private record SentEdit(
            @Nullable String op,
            @Nullable String file,
            @Nullable List<Object> path,
            @Nullable Object value,
            @Nullable String mainKey,
            boolean isDefault) {}

    private ChangeReader() {}

    static Change read(String json) {
        Sent sent = required(new Gson().fromJson(json, Sent.class), "a change");
        return new Change(
                Objects.requireNonNullElse(sent.newFiles, List.<String>of()).stream()
                        .map(file -> required(file, "a file"))
                        .toList(),
                required(sent.edits, "edits").stream()
                        .map(edit -> step(required(edit, "an edit")))
                        .toList(),
                required(sent.versions, "versions"),
                Objects.requireNonNullElse(sent.field, ""));
    }

    private static Change.Step step(SentEdit sent) {
        List<Object> path = required(sent.path, "a path").stream()
                .map(ChangeReader::keyOrIndex)
                .toList();
        if (path.isEmpty()) {
            throw new JsonParseException("a path is empty");
        }
        Edit edit = switch (required(sent.op, "an op")) {
            case "put" -> new Edit.Put(path, value(sent.value), sent.mainKey, sent.isDefault);
            case "clear" -> new Edit.Clear(path);
            case "append" -> new Edit.Append(path, value(sent.value));
            case "expand" -> new Edit.Expand(path, required(sent.mainKey, "a main key"));
            case "remove" -> new Edit.Remove(path);
            case "rename" -> new Edit.Rename(path, value(sent.value).toString());
            case "swap" -> new Edit.Swap(path);
            default -> throw new JsonParseException("there is no such op");
        };
        return new Change.Step(required(sent.file, "a file"), edit);
    }

    private static Object keyOrIndex(Object step) {
        if (step instanceof Number index && index.intValue() >= 0) {
            return index.intValue();
        } else if (step instanceof String) {
            return step;
        }
        throw new JsonParseException("a path is made of keys and indexes");
    }

    private static Object value(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            map.values().forEach(ChangeReader::value);
        } else if (value instanceof List<?> list) {
            list.forEach(ChangeReader::value);
        } else if (!(value instanceof String)) {
            throw new JsonParseException("a value is made of texts, lists and objects");
        }
        return value;
    }

    private static <T> T required(@Nullable T part, String what) {
        if (part == null) {
            throw new JsonParseException("it lacks " + what);
        }
        return part;
    }
}
