package dev.scenewire.configure.internal.text;

import dev.scenewire.configure.internal.text.Syntax.Member;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collections in brackets, on one line or with a line for each member. All of JSON is like that. */
record FlowLayout(Source source, Literals literals) implements Layout {
    @Override
    public List<Splice> add(Syntax collection, Object step, @Nullable Object value) {
        String text = literals.member(step, value);
        if (collection.members.isEmpty()) {
            return List.of(first(collection, text));
        }
        Member last = collection.members.get(collection.members.size() - 1);
        int comma = source.skipBlank(last.end());
        boolean trailingComma = source.has(comma, ',');
        int after = trailingComma ? comma + 1 : last.end();
        if (!source.startsLine(last.start())) {
            return List.of(Splice.insert(after, trailingComma ? " " + text + "," : commaAfter(last) + " " + text));
        }
        String line = source.lineBreakAt(after) + source.indentAt(last.start()) + text + (trailingComma ? "," : "");
        return List.of(
                Splice.insert(after, trailingComma ? "" : commaAfter(last)),
                Splice.insert(source.endsLine(after) ? endOfComments(after) : after, line));
    }

    @Override
    public List<Splice> remove(Syntax collection, int index) {
        Member member = collection.members.get(index);
        List<Splice> splices = new ArrayList<>();
        int comma = source.skipBlank(member.end());
        int end = member.end();
        if (source.has(source.skipSpaces(end), ',')) {
            end = comma + 1;
        } else if (source.has(comma, ',')) {
            splices.add(Splice.delete(comma, comma + 1));
        } else if (index > 0) {
            int before = source.skipBlank(collection.members.get(index - 1).end());
            splices.add(Splice.delete(before, before + 1));
        }
        if (source.startsLine(member.start()) && source.endsLine(end)) {
            splices.add(source.deleteLines(member.start(), endOfComments(end)));
        } else if (source.startsLine(member.start()) || (index == 0 && !source.endsLine(end))) {
            splices.add(Splice.delete(member.start(), source.skipSpaces(end)));
        } else {
            splices.add(Splice.delete(source.backOverSpaces(member.start()), end));
        }
        return splices;
    }

    @Override
    public List<Splice> fill(Member member, Object value) {
        Syntax.Span old = member.value().span;
        if (!member.value().isBlank()) {
            return List.of(new Splice(old.content(), old.end(), literals.inline(value)));
        }
        boolean lacksColon = member.key() != null && member.key().span.end() == old.end();
        int end = source.endsLine(old.end()) ? old.end() : source.skipSpaces(old.end());
        return List.of(new Splice(old.end(), end, (lacksColon ? ": " : " ") + literals.inline(value)));
    }

    @Override
    public List<Splice> swap(Syntax collection, int index) {
        Member first = collection.members.get(index);
        Member second = collection.members.get(index + 1);
        return source.exchange(first.start(), first.end(), second.start(), second.end());
    }

    private Splice first(Syntax collection, String text) {
        int open = collection.span.content() + 1;
        int close = collection.span.end() - 1;
        String indent = source.indentAt(source.skipSpaces(source.lineStart(open)));
        String line = source.lineBreakAt(open) + indent + (indent.startsWith("\t") ? "\t" : "  ") + text;
        if (source.endsLine(open)) {
            return Splice.insert(endOfComments(open), line);
        }
        return source.isJson() && open == close
                ? Splice.insert(open, line + source.lineBreakAt(open) + indent)
                : Splice.insert(open, text);
    }

    /** A comma straight after a colon would be read as part of the key. */
    private String commaAfter(Member member) {
        return source.has(member.end() - 1, ':') ? " ," : ",";
    }

    /** The end of the line or, where a JSON comment runs on past that, the position before the comment. */
    private int endOfComments(int at) {
        String rest = source.text().substring(at, source.lineEnd(at));
        return source.isJson() && rest.lastIndexOf("/*") > rest.lastIndexOf("*/") ? at : source.lineEnd(at);
    }
}
