package dev.scenewire.configure.internal.text;

import dev.scenewire.configure.internal.text.Syntax.Kind;
import dev.scenewire.configure.internal.text.Syntax.Member;
import dev.scenewire.configure.internal.text.Syntax.Style;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Collections that are laid out by indentation. A member owns its lines, with the comment at the end of each. */
final class BlockLayout implements Layout {
    private final Source source;
    private final Literals literals;
    private final String keyStep;
    private final String dashStep;

    /** Indents new text as the file's first nested collections are. */
    BlockLayout(Source source, Syntax top) {
        this.source = source;
        literals = new Literals(false);
        keyStep = stepOf(top, Kind.MAP).orElse("  ");
        dashStep = stepOf(top, Kind.LIST).orElse(keyStep);
    }

    @Override
    public List<Splice> add(Syntax collection, Object step, @Nullable Object value) {
        String indent = source.indentAt(collection.members.get(0).start());
        String lines = step instanceof String key ? pair(indent, key, value) : item(indent, value);
        return List.of(source.linesAfter(collection.span.end(), lines));
    }

    @Override
    public List<Splice> remove(Syntax collection, int index) {
        Member member = collection.members.get(index);
        if (source.startsLine(member.start())) {
            return List.of(source.deleteLines(member.start(), member.end()));
        }
        // It shares its line with a dash, which the next member takes over unless a comment is in the way.
        int lineEnd = source.lineEnd(member.end());
        int next = index + 1 < collection.members.size()
                ? collection.members.get(index + 1).start()
                : lineEnd;
        return List.of(
                next > lineEnd && source.text().substring(lineEnd, next).isBlank()
                        ? Splice.delete(member.start(), next)
                        : Splice.delete(source.backOverSpaces(member.start()), lineEnd));
    }

    @Override
    public List<Splice> fill(Member member, Object value) {
        Syntax.Span old = member.value().span;
        int start = member.value().isBlank() ? old.end() : source.backOverSpaces(old.content());
        if (member.key() == null || value instanceof String) {
            return List.of(new Splice(
                    source.startsLine(old.content()) ? old.content() : start, old.end(), " " + literals.inline(value)));
        }
        String lines = below(source.indentAt(member.start()), value);
        return List.of(Splice.delete(start, old.end()), source.linesAfter(old.end(), lines));
    }

    /** Gives a file that has only comments, or not even those, its first keys. */
    List<Splice> fillFile(Syntax blank, Map<?, ?> content) {
        int at = blank.span.start();
        String lineBreak = source.lineBreakAt(at);
        String lines = pairs("", content).substring(1).replace("\n", lineBreak);
        String text = source.lineStart(at) == at ? lines + lineBreak : lineBreak + lines;
        return List.of(new Splice(at, blank.span.end(), text));
    }

    /** Comments straight above move too. One above the first member alone is taken for the whole list's heading. */
    @Override
    public List<Splice> swap(Syntax collection, int index) {
        Member first = collection.members.get(index);
        Member second = collection.members.get(index + 1);
        int secondStart = startOfComments(second, first.end());
        int firstStart = index > 0
                ? startOfComments(first, collection.members.get(index - 1).end())
                : secondStart < second.start() ? startOfComments(first, 0) : first.start();
        return source.exchange(firstStart, source.lineEnd(first.end()), secondStart, source.lineEnd(second.end()));
    }

    /** Of those that are indented as the member is, and lie past {@code limit}. */
    private int startOfComments(Member member, int limit) {
        int start = member.start();
        String comment = source.indentAt(start) + "#";
        while (source.startsLine(start) && source.lineStart(start) > limit) {
            int lineBreak = source.lineStart(start) - (source.has(source.lineStart(start) - 2, '\r') ? 2 : 1);
            int above = source.lineStart(lineBreak);
            if (above < limit || !source.text().startsWith(comment, above)) {
                break;
            }
            start = above + comment.length() - 1;
        }
        return start;
    }

    private String pair(String indent, Object key, @Nullable Object value) {
        String rest =
                value instanceof Map || value instanceof List ? below(indent, value) : " " + literals.inline(value);
        return "\n" + indent + literals.inline(key) + ":" + rest;
    }

    private String item(String indent, @Nullable Object value) {
        return "\n" + indent + "- " + literals.inline(value);
    }

    private String below(String indent, Object collection) {
        return collection instanceof Map<?, ?> map
                ? pairs(indent + keyStep, map)
                : ((List<?>) collection)
                        .stream().map(value -> item(indent + dashStep, value)).collect(Collectors.joining());
    }

    private String pairs(String indent, Map<?, ?> map) {
        return map.entrySet().stream()
                .map(entry -> pair(indent, entry.getKey(), entry.getValue()))
                .collect(Collectors.joining());
    }

    private Optional<String> stepOf(Syntax top, Kind kind) {
        return top.members.stream()
                .filter(member -> member.value().kind == kind && member.value().style == Style.BLOCK)
                .map(member -> columnOf(member.value().members.get(0)) - columnOf(member))
                .findFirst()
                .map(columns -> " ".repeat(Math.max(0, columns)));
    }

    private int columnOf(Member member) {
        return source.indentAt(member.start()).length();
    }
}
