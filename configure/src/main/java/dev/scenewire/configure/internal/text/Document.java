package dev.scenewire.configure.internal.text;

import dev.scenewire.configure.internal.Refusal;
import dev.scenewire.configure.internal.text.Syntax.Kind;
import dev.scenewire.configure.internal.text.Syntax.Member;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The text of a YAML or JSON file whose top is a mapping. Immutable. What cannot be done is a {@link Refusal}. */
public final class Document {
    /** Hears of a key or a value. The path is only valid during the call. */
    public interface Visitor {
        void visit(int line, int column, List<Object> path, boolean hasAliases);
    }

    private final Source source;
    private final Syntax top;

    private Document(Source source, Syntax top) {
        this.source = source;
        this.top = top;
    }

    public static Document parse(String text, boolean isJson) {
        Source source = new Source(text, isJson);
        Syntax top = isJson ? JsonReader.read(source) : YamlReader.read(source);
        if (top.kind != Kind.MAP && !top.isNull()) {
            throw new Refusal("it is not made of keys and values");
        }
        return new Document(source, top);
    }

    public String text() {
        return source.text();
    }

    /** Whether it has nothing but comments. */
    public boolean isEmpty() {
        return top.isNull();
    }

    /** The content as maps, lists, strings and nulls. */
    public @Nullable Object value() {
        return top.value();
    }

    /** The same for one top-level key. */
    public @Nullable Object value(String key) {
        return top.child(key).map(Syntax::value).orElse(null);
    }

    /** Makes one edit, or several that only put and clear values at different paths. */
    public Document with(List<Edit> edits) {
        return new Editor(this).apply(edits);
    }

    /** Visits each key and value, outer ones first. What an alias stands for is visited where its anchor is written. */
    public void visit(Visitor visitor) {
        visit(top, new ArrayList<>(), visitor);
    }

    Source source() {
        return source;
    }

    Syntax top() {
        return top;
    }

    private static void visit(Syntax value, List<Object> path, Visitor visitor) {
        Syntax meant = value.meant();
        visitor.visit(meant.span.line(), meant.span.column(), path, value.hasAliases());
        List<Member> members =
                meant.kind == Kind.MAP ? List.copyOf(meant.entries().values()) : meant.members;
        for (int i = 0; i < members.size(); i++) {
            Syntax key = members.get(i).key();
            path.add(key == null ? (Object) i : members.get(i).name());
            if (key != null) {
                visitor.visit(key.span.line(), key.span.column(), path, false);
            }
            visit(members.get(i).value(), path, visitor);
            path.remove(path.size() - 1);
        }
    }
}
