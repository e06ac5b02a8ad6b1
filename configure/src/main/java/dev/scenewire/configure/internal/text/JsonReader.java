package dev.scenewire.configure.internal.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.scenewire.configure.internal.Refusal;
import dev.scenewire.configure.internal.text.Syntax.Kind;
import dev.scenewire.configure.internal.text.Syntax.Member;
import dev.scenewire.configure.internal.text.Syntax.Span;
import dev.scenewire.configure.internal.text.Syntax.Style;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Turns the parser's tokens into {@link Syntax}. It allows what a language file may have. */
record JsonReader(Source source, JsonParser parser) {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    static Syntax read(Source source) {
        try (JsonParser parser = JSON.createParser(source.text().toCharArray())) {
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                Syntax top = new JsonReader(source, parser).node(0);
                if (parser.nextToken() == null) {
                    return top;
                }
            }
            throw new Refusal("it is not one JSON object");
        } catch (IOException failure) {
            throw new Refusal("it is not valid JSON", failure);
        }
    }

    private Syntax node(int depth) throws IOException {
        Syntax.checkDepth(depth);
        JsonLocation place = parser.currentTokenLocation();
        int start = (int) place.getCharOffset();
        if (!parser.currentToken().isStructStart()) {
            String text = parser.getText();
            return source.has(start, '"')
                    ? Syntax.scalar(span(place, endOfString(start)), Style.DOUBLE_QUOTED, text)
                    : Syntax.scalar(span(place, start + text.length()), Style.PLAIN, text);
        }
        Kind kind = parser.hasToken(JsonToken.START_OBJECT) ? Kind.MAP : Kind.LIST;
        List<Member> members = new ArrayList<>();
        while (!parser.nextToken().isStructEnd()) {
            Syntax first = node(depth + 1);
            if (kind == Kind.MAP) {
                parser.nextToken();
                members.add(new Member(first.span.start(), first, node(depth + 1)));
            } else {
                members.add(new Member(first.span.start(), null, first));
            }
        }
        int end = (int) parser.currentTokenLocation().getCharOffset() + 1;
        return Syntax.collection(kind, span(place, end), Style.FLOW, members);
    }

    /** The parser reads ahead of a key, so it cannot say where one ends. */
    private int endOfString(int start) {
        int at = start + 1;
        while (!source.has(at, '"')) {
            at += source.has(at, '\\') ? 2 : 1;
        }
        return at + 1;
    }

    private static Span span(JsonLocation place, int end) {
        int start = (int) place.getCharOffset();
        return new Span(start, start, end, place.getLineNr(), place.getColumnNr());
    }
}
