package dev.scenewire.configure.internal.text;

import dev.scenewire.configure.internal.Refusal;
import dev.scenewire.configure.internal.text.Syntax.Kind;
import dev.scenewire.configure.internal.text.Syntax.Member;
import dev.scenewire.configure.internal.text.Syntax.Style;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the least text that has to change for an edit. */
final class Planner {
    /**
     * Splices that rest on the text of {@code subject} and on no other.
     *
     * @param finishes false where they only make room, as by giving an alias keys of its own
     */
    record Step(Syntax subject, List<Splice> splices, boolean finishes) {}

    private final Source source;
    private final Syntax top;
    private final Literals literals;
    private final BlockLayout block;
    private final FlowLayout flow;

    Planner(Source source, Syntax top) {
        this.source = source;
        this.top = top;
        literals = new Literals(source.isJson());
        block = new BlockLayout(source, top);
        flow = new FlowLayout(source, literals);
    }

    Step next(Edit edit) {
        if (top.isNull()) {
            return new Step(top, block.fillFile(top, (Map<?, ?>) created(edit, 0)), true);
        }
        Syntax collection = top;
        List<Object> path = edit.container();
        for (int depth = 1; depth <= path.size(); depth++) {
            Object step = path.get(depth - 1);
            Member member = collection.own(step).orElse(null);
            if (member == null) {
                return addMissing(collection, step, edit, depth);
            } else if (member.value().isNull()) {
                return replace(collection, member, created(edit, depth));
            }
            Optional<String> opened = openedUp(member.value(), depth == path.size() ? edit.mainKey() : null);
            collection = member.value();
            if (opened.isPresent()) {
                Splice splice = new Splice(collection.span.start(), collection.span.end(), opened.get());
                return new Step(collection, List.of(splice), false);
            }
        }
        return change(collection, edit);
    }

    private Step addMissing(Syntax collection, Object step, Edit edit, int depth) {
        Optional<Syntax> inherited = collection.inherited(step);
        if (inherited.isPresent()) {
            return new Step(collection, add(collection, step, inherited.get().value()), false);
        }
        return new Step(collection, add(collection, requireKey(collection, step), created(edit, depth)), true);
    }

    /** The text that makes a value a collection which can change on its own; nothing where it is one already. */
    private Optional<String> openedUp(Syntax value, @Nullable String mainKey) {

        if (value.meant().kind == Kind.SCALAR) {
            if (mainKey == null) {
                throw new Refusal("line " + value.span.line() + " has one value where several belong");
            }
            String properties = source.text().substring(value.span.start(), value.span.content());
            String bare =
                    value.kind == Kind.ALIAS ? textOf(value) : properties + literals.inStyle(value.text, value.style);
            return Optional.of("{" + literals.inline(mainKey) + ": " + bare + "}");
        } else if (value.kind == Kind.ALIAS) {
            return Optional.of(
                    value.meant().kind == Kind.MAP ? "{<<: " + textOf(value) + "}" : literals.inline(value.value()));
        }
        boolean lonePair = value.style == Style.FLOW
                && value.kind == Kind.MAP
                && !value.members.isEmpty()
                && value.members.get(0).start() == value.span.start();
        return lonePair
                ? Optional.of(textOf(value)).map(pair -> "{" + pair + (pair.endsWith(":") ? " }" : "}"))
                : Optional.empty();
    }

    private String textOf(Syntax value) {
        return source.text().substring(value.span.start(), value.span.end());
    }

    private Step change(Syntax collection, Edit edit) {
        if (edit instanceof Edit.Append append) {
            if (collection.kind != Kind.LIST) {
                throw new Refusal("line " + collection.span.line() + " has keys where a list belongs");
            }
            return new Step(collection, add(collection, 0, append.value()), true);
        }
        Object step = edit.lastStep();
        Member member = collection.own(step).orElse(null);
        boolean inherited = collection.inherited(step).isPresent();
        if (edit instanceof Edit.Put put) {
            return member != null
                    ? replace(collection, member, put.value())
                    : new Step(collection, add(collection, requireKey(collection, step), put.value()), true);
        } else if (edit instanceof Edit.Clear && inherited) {
            return member != null
                    ? replace(collection, member, null)
                    : new Step(collection, add(collection, step, null), true);
        } else if (inherited) {
            throw new Refusal("'" + step + "' comes from an alias on line " + collection.span.line()
                    + " or below; change it at the anchor");
        } else if (member == null) {
            throw gone();
        }
        return new Step(collection, rearrange(collection, member, edit), true);
    }

    private List<Splice> rearrange(Syntax collection, Member member, Edit edit) {
        int index = Collections.binarySearch(collection.members, member, Comparator.comparingInt(Member::start));
        if (edit instanceof Edit.Rename rename) {
            if (member.key() == null || collection.child(rename.name()).isPresent()) {
                throw new Refusal("there already is a '" + rename.name() + "' here");
            }
            return List.of(overwrite(member.key(), rename.name()));
        } else if (edit instanceof Edit.Swap) {
            if (collection.own(index + 1).isEmpty()) {
                throw gone();
            }
            return layoutOf(collection).swap(collection, index);
        }
        member.value().aliasAfter(member.end()).ifPresent(alias -> {
            throw new Refusal("the alias on line " + alias.line() + " needs this entry's anchor; change that first");
        });
        return layoutOf(collection).remove(collection, index);
    }

    private Step replace(Syntax collection, Member member, @Nullable Object value) {
        Syntax old = member.value();
        if (old.kind == Kind.LIST || old.kind == Kind.MAP) {
            throw new Refusal("line " + old.span.line() + " has several values where one belongs");
        }
        boolean fills = old.kind == Kind.SCALAR && old.isNull() && value != null;
        return new Step(
                old,
                fills
                        ? layoutOf(collection).fill(member, Objects.requireNonNull(value))
                        : List.of(overwrite(old, value)),
                true);
    }

    private Splice overwrite(Syntax old, @Nullable Object value) {
        if (old.style == Style.BLOCK && value instanceof String text) {
            return BlockText.replace(source, old, text);
        }
        String text = value == null ? "null" : literals.inStyle(value, old.style);
        return new Splice(old.span.content(), old.span.end(), text);
    }

    private List<Splice> add(Syntax collection, Object step, @Nullable Object value) {
        return layoutOf(collection).add(collection, step, value);
    }

    private Layout layoutOf(Syntax collection) {
        return collection.style == Style.FLOW ? flow : block;
    }

    /** What belongs {@code depth} steps down an edit's path, where nothing is yet. */
    private static Object created(Edit edit, int depth) {
        Object value;
        if (edit instanceof Edit.Put put) {
            value = put.value();
        } else if (edit instanceof Edit.Append append) {
            value = List.of(append.value());
        } else {
            throw gone();
        }
        for (int i = edit.path().size() - 1; i >= depth; i--) {
            if (!(edit.path().get(i) instanceof String key)) {
                throw gone();
            }
            value = Map.of(key, value);
        }
        return value;
    }

    private static Object requireKey(Syntax collection, Object step) {
        if (collection.kind != Kind.MAP || !(step instanceof String)) {
            throw gone();
        }
        return step;
    }

    private static Refusal gone() {
        return new Refusal("that entry is not there, or is written in a shape that does not fit");
    }
}
