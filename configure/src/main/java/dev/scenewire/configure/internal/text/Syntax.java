package dev.scenewire.configure.internal.text;

import dev.scenewire.configure.internal.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A value as it is written, with the characters that it takes up. */
final class Syntax {
    private static final int DEEPEST = 256;
    private static final int MOST_VALUES = 1_000_000;
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");

    enum Kind {
        SCALAR,
        ALIAS,
        LIST,
        MAP
    }

    enum Style {
        PLAIN,
        SINGLE_QUOTED,
        DOUBLE_QUOTED,
        /** Laid out by indentation. */
        BLOCK,
        /** In brackets. */
        FLOW
    }

    /** {@code content} is past any anchor and tag. The line and column count from 1, as a diagnostic's do. */
    record Span(int start, int content, int end, int line, int column) {}

    /** An item, or a key with its value. In a block list it starts at its dash. */
    record Member(int start, @Nullable Syntax key, Syntax value) {
        int end() {
            return value.span.end;
        }

        String name() {
            return key == null ? "" : key.meant().text;
        }

        boolean isMerge() {
            return key != null && key.style == Style.PLAIN && key.text.equals("<<");
        }
    }

    final Kind kind;
    final Style style;
    final Span span;
    final String text;

    final List<Member> members;
    private final @Nullable Syntax target;
    private final long weight;
    private final int height;
    private final List<Member> merges;
    private @Nullable Map<String, Member> byKey;

    /** The last alias that stands for this. Aliases come later in the file, so they say so as they are read. */
    private @Nullable Span lastAlias;

    private Syntax(Kind kind, Style style, Span span, String text, List<Member> members, @Nullable Syntax target) {

        this.kind = kind;
        this.style = style;
        this.span = span;
        this.text = text;

        this.members = members;
        this.target = target;
        merges = members.stream().filter(Member::isMerge).toList();
        long values = 1;
        int tallest = 0;
        for (Member member : members) {
            values += member.value.meant().weight;
            tallest = Math.max(tallest, member.value.meant().height + 1);
        }
        weight = values;
        height = tallest;
        if (weight > MOST_VALUES) {
            throw new Refusal("it has over 1,000,000 values with its aliases written out, the window's limit");
        }
        checkDepth(height);
    }

    static Syntax scalar(Span span, Style style, String text) {
        return new Syntax(Kind.SCALAR, style, span, text, List.of(), null);
    }

    /** A value that is left out. */
    static Syntax blank(int at) {
        return scalar(new Span(at, at, at, 0, 0), Style.PLAIN, "");
    }

    /** This left-out value, at a position where text for it can go. Diagnostics still know it by the old one. */
    Syntax movedTo(int at) {
        return scalar(new Span(at, at, at, span.line, span.column), Style.PLAIN, "");
    }

    static Syntax alias(Span span, String name, Syntax target) {
        target.lastAlias = span;
        return new Syntax(Kind.ALIAS, Style.PLAIN, span, name, List.of(), target);
    }

    static Syntax collection(Kind kind, Span span, Style style, List<Member> members) {
        return new Syntax(kind, style, span, "", members, null);
    }

    static void checkDepth(int levels) {
        if (levels > DEEPEST) {
            throw new Refusal("its nesting passes the limit of " + DEEPEST + " levels");
        }
    }

    static boolean readsAsNull(String plainText) {
        return NULLS.contains(plainText);
    }

    /** What an alias stands for; anything else itself. */
    Syntax meant() {
        return target == null ? this : target;
    }

    boolean isNull() {
        return meant().kind == Kind.SCALAR && meant().style == Style.PLAIN && readsAsNull(meant().text);
    }

    boolean hasAliases() {
        return lastAlias != null;
    }

    /** An alias past a position that stands for this, or for something inside it. */
    Optional<Span> aliasAfter(int position) {
        return Optional.ofNullable(lastAlias)
                .filter(alias -> alias.start >= position)
                .or(() -> members.stream()
                        .flatMap(member -> member.value.aliasAfter(position).stream())
                        .findFirst());
    }

    boolean repeatsAKey() {
        return (kind == Kind.MAP && byKey().size() + merges.size() < members.size())
                || members.stream().anyMatch(member -> member.value.repeatsAKey());
    }

    boolean isBlank() {
        return kind == Kind.SCALAR && span.content == span.end;
    }

    /** The member that is written here for a key or an index. */
    Optional<Member> own(Object step) {
        if (step instanceof Integer index) {
            return kind == Kind.LIST && index >= 0 && index < members.size()
                    ? Optional.of(members.get(index))
                    : Optional.empty();
        }
        return Optional.ofNullable(byKey().get(step));
    }

    /** The value that a merge key brings. */
    Optional<Syntax> inherited(Object step) {
        return merges.stream()
                .flatMap(merge -> merge.value.mergeSources().stream())
                .flatMap(source -> source.child(step).stream())
                .findFirst();
    }

    /** The value under a key or an index, through aliases and merges. */
    Optional<Syntax> child(Object step) {
        return meant().own(step).map(Member::value).or(() -> meant().inherited(step));
    }

    /** A mapping's members as the generator takes them: merges resolved, and the first of a repeated key. */
    Map<String, Member> entries() {
        Map<String, Member> entries = new LinkedHashMap<>();

        for (Member member : meant().kind == Kind.MAP ? meant().members : List.<Member>of()) {
            if (member.isMerge()) {
                member.value.mergeSources().forEach(source -> source.entries().forEach(entries::putIfAbsent));
            } else {
                entries.put(member.name(), meant().own(member.name()).orElseThrow());
            }
        }
        return entries;
    }

    /** A fresh copy as maps, lists, strings and nulls. */
    @Nullable
    Object value() {
        if (meant().kind == Kind.SCALAR) {
            return isNull() ? null : meant().text;
        } else if (meant().kind == Kind.LIST) {
            List<@Nullable Object> items = new ArrayList<>();
            meant().members.forEach(item -> items.add(item.value.value()));
            return items;
        }
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        entries().forEach((name, member) -> values.put(name, member.value.value()));
        return values;
    }

    private Map<String, Member> byKey() {
        if (byKey == null) {
            Map<String, Member> index = new HashMap<>();
            members.stream()
                    .filter(member -> member.key != null && !member.isMerge())
                    .forEach(member -> index.putIfAbsent(member.name(), member));
            byKey = index;
        }
        return byKey;
    }

    private List<Syntax> mergeSources() {
        return meant().kind == Kind.LIST
                ? meant().members.stream().map(Member::value).toList()
                : List.of(this);
    }
}
