package dev.scenewire.configure.internal.text;

import dev.scenewire.configure.internal.Refusal;
import dev.scenewire.configure.internal.text.Syntax.Kind;
import dev.scenewire.configure.internal.text.Syntax.Member;
import dev.scenewire.configure.internal.text.Syntax.Span;
import dev.scenewire.configure.internal.text.Syntax.Style;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Turns the parser's events into {@link Syntax}. */
final class YamlReader {
    private final Source source;
    private final Parser parser;
    private final Map<String, Syntax> anchors = new HashMap<>();

    /** The parser counts code points. These are the ones that take two chars. */
    private final int[] pairs;

    private YamlReader(Source source) {
        this.source = source;
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(source.text().length() + 16)
                .build();
        parser = new ParserImpl(settings, new StreamReader(settings, source.text()));
        int[] points = source.text().codePoints().toArray();
        pairs = IntStream.range(0, points.length)
                .filter(at -> Character.isSupplementaryCodePoint(points[at]))
                .toArray();
    }

    static Syntax read(Source source) {
        try {
            return new YamlReader(source).top();
        } catch (YamlEngineException | NumberFormatException failure) {
            throw new Refusal("it is not valid YAML", failure);
        }
    }

    /** As for the generator, empty documents around the real one do not count. */
    private Syntax top() {
        List<Syntax> documents = new ArrayList<>();
        while (parser.hasNext()) {
            Event event = parser.next();
            if (event instanceof NodeEvent start) {
                documents.add(node(start, 0));
            }
        }
        return documents.stream()
                .filter(document -> !document.isNull())
                .findFirst()
                .or(() -> documents.stream().findFirst())
                .orElseGet(() -> Syntax.blank(source.text().length()));
    }

    private Syntax node(NodeEvent event, int depth) {
        Syntax.checkDepth(depth);
        if (event instanceof AliasEvent alias) {
            String name = alias.getAlias().getValue();
            Syntax target = anchors.get(name);
            if (target == null) {
                throw new Refusal(
                        "line " + span(event, 0).line() + " has *" + name + ", with no &" + name + " above it");
            }
            return Syntax.alias(span(event, offset(event.getEndMark())), name, target);
        }
        Syntax node =
                event instanceof ScalarEvent scalar ? scalar(scalar) : collection((CollectionStartEvent) event, depth);
        event.getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), node));
        return node;
    }

    private Syntax scalar(ScalarEvent event) {
        Style style = switch (event.getScalarStyle()) {
            case SINGLE_QUOTED -> Style.SINGLE_QUOTED;
            case DOUBLE_QUOTED -> Style.DOUBLE_QUOTED;
            case LITERAL, FOLDED -> Style.BLOCK;
            default -> Style.PLAIN;
        };
        int end = offset(event.getEndMark());
        while (style == Style.BLOCK && Character.isWhitespace(source.text().charAt(end - 1))) {
            end--;
        }
        return Syntax.scalar(span(event, end), style, event.getValue());
    }

    private Syntax collection(CollectionStartEvent event, int depth) {
        boolean isMap = event instanceof MappingStartEvent;
        List<Member> members = new ArrayList<>();
        int end = source.skipProperties(offset(event.getStartMark()));
        boolean hasBracket = source.has(end, isMap ? '{' : '[');
        Event next = parser.next();
        for (; !(next instanceof CollectionEndEvent); next = parser.next()) {
            Syntax first = node((NodeEvent) next, depth + 1);
            int start = isMap || event.isFlow() ? first.span.start() : source.skipBlank(end);
            Member member = isMap
                    ? pair(first, node((NodeEvent) parser.next(), depth + 1))
                    : new Member(start, null, isLeftOut(first) ? first.movedTo(start + 1) : first);
            members.add(member);
            end = member.end();
        }
        // A block's end is marked after the comments that follow it, and a lone pair in a list has no brace.
        if (event.isFlow() && hasBracket) {
            end = offset(next.getEndMark());
        }
        return Syntax.collection(
                isMap ? Kind.MAP : Kind.LIST, span(event, end), event.isFlow() ? Style.FLOW : Style.BLOCK, members);
    }

    private Member pair(Syntax key, Syntax value) {
        if (!isLeftOut(value)) {
            return new Member(key.span.start(), key, value);
        }
        int colon = source.skipBlank(key.span.end());
        return new Member(key.span.start(), key, value.movedTo(source.has(colon, ':') ? colon + 1 : key.span.end()));
    }

    private static boolean isLeftOut(Syntax value) {
        return value.span.start() == value.span.end();
    }

    private Span span(Event event, int end) {
        Mark mark = event.getStartMark().orElseThrow();
        int start = offset(event.getStartMark());
        return new Span(
                start, Math.min(source.skipProperties(start), end), end, mark.getLine() + 1, mark.getColumn() + 1);
    }

    private int offset(Optional<Mark> mark) {
        int point = mark.orElseThrow().getIndex();
        int found = Arrays.binarySearch(pairs, point);
        return point + (found < 0 ? -found - 1 : found);
    }
}
