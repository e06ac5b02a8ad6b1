package dev.scenewire.generator.internal.module.translation;

import static dev.scenewire.generator.report.Diagnostics.number;
import static dev.scenewire.generator.report.Diagnostics.quote;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.module.ProjectFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Walks JSON one value at a time, knowing each one's place. It keeps no tree, so what is skipped costs no memory. */
final class JsonCursor {
    private static final long FILE_BYTES = 64L * 1024 * 1024;
    private static final int NESTING = 256;
    private static final int KEYS_IN_AN_OBJECT = 100_000;

    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            // Without its table of names, the parser counts columns in characters rather than bytes.
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            // The limit on a file's size bounds its names, texts and numbers.
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(NESTING)
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .build())
            .build();

    interface DocumentReader {
        /** Called with the cursor on the top value. */
        void read(JsonCursor json) throws IOException, Refusal;
    }

    interface MemberReader {
        /** Called with the cursor on the member's value, which need not be read. */
        void read(String name, Place place) throws IOException, Refusal;
    }

    private final JsonParser parser;
    private final Place file;
    private final Consumer<Diagnostic> report;

    private JsonCursor(JsonParser parser, Place file, Consumer<Diagnostic> report) {
        this.parser = parser;
        this.file = file;
        this.report = report;
    }

    static void walk(ProjectFiles files, Path path, Place file, Consumer<Diagnostic> report, DocumentReader reader)
            throws IOException, Refusal {
        long size = files.size(path);
        if (size > FILE_BYTES) {
            throw new Refusal(
                    file,
                    "this file has " + number(size) + " bytes; the limit is 64 MB a file",
                    "keep long texts in resources of their own");
        }
        try (InputStream stream = files.open(path);
                JsonParser parser = JSON.createParser(stream)) {
            new JsonCursor(parser, file, report).walk(reader);
        }
    }

    private void walk(DocumentReader reader) throws IOException, Refusal {
        try {
            parser.nextToken();
            reader.read(this);
            parser.skipChildren();
            if (parser.nextToken() != null) {
                throw new Refusal(
                        place(), "this is not valid JSON: more follows the last '}'", "check the braces above");
            }
        } catch (StreamConstraintsException tooDeep) {
            throw new Refusal(
                    place(), "nesting passes the limit of " + NESTING + " levels here", "make the structure flatter");
        } catch (JsonProcessingException failure) {
            throw notJson(failure);
        }
    }

    Place place() {
        return placeOf(parser.currentTokenLocation());
    }

    boolean isObject() {
        return parser.hasToken(JsonToken.START_OBJECT);
    }

    boolean isString() {
        return parser.hasToken(JsonToken.VALUE_STRING);
    }

    /** A string's content, or any other single value as written. */
    String text() throws IOException {
        return parser.getText();
    }

    /** The value as a message names it. */
    String describe() throws IOException {
        if (!parser.hasCurrentToken()) {
            return "empty";
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> "an object";
            case START_ARRAY -> "a list";
            case VALUE_STRING -> "the text " + quote(text());
            default -> quote(text());
        };
    }

    /** Reads the object at the cursor. A key that comes again is reported and skipped. */
    void forEachMember(MemberReader reader) throws IOException, Refusal {
        Map<String, Integer> lines = new HashMap<>();
        for (int count = 1; parser.nextToken() == JsonToken.FIELD_NAME; count++) {
            String name = parser.currentName();
            Place place = place();
            if (count > KEYS_IN_AN_OBJECT) {
                throw new Refusal(
                        place,
                        "this passes the limit of " + number(KEYS_IN_AN_OBJECT) + " keys in one object",
                        "remove the entries that the game does not use");
            }
            parser.nextToken();
            Integer firstLine = lines.putIfAbsent(name, place.line());
            if (firstLine == null) {
                reader.read(name, place);
            } else {
                report.accept(Diagnostic.error(
                        place,
                        "the key " + quote(name) + " is on line " + firstLine + " already",
                        "rename or remove one"));
            }
            parser.skipChildren();
        }
    }

    private Refusal notJson(JsonProcessingException failure) {
        // The parser's messages also speak of its own options and input source.
        String problem = failure.getOriginalMessage()
                .replaceAll("\\[Source: [^;]*; line: (\\d+)[^]]*]", "line $1")
                .replaceFirst(": enable `.*| \\(consider enabling .*", "");
        String fix =
                "check the commas, braces and straight double quotes; in a text, write \\\" for a quote, \\\\ for a"
                        + " backslash, \\t for a tab and \\n for a new line";
        JsonLocation location = failure.getLocation();
        return new Refusal(location == null ? place() : placeOf(location), "this is not valid JSON: " + problem, fix);
    }

    private Place placeOf(JsonLocation location) {
        return file.at(Math.max(1, location.getLineNr()), Math.max(1, location.getColumnNr()));
    }
}
