package dev.scenewire.configure.internal.text;

import dev.scenewire.configure.internal.Refusal;
import dev.scenewire.configure.internal.text.Syntax.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Makes edits whose order does not matter. Each round makes all that rest on different text and then parses once, so
 * that renaming a group with thousands of members takes no longer than renaming one with few.
 */
final class Editor {
    private final Meaning expected;
    private Document document;

    /** An edit at an anchor changes its aliases too, which {@link Meaning} does not follow. */
    private boolean reachesAliases;

    Editor(Document document) {
        this.document = document;
        expected = new Meaning(document.top());
    }

    Document apply(List<Edit> edits) {
        List<Edit> waiting = edits.stream().map(this::withBareValueResolved).toList();
        while (!waiting.isEmpty()) {
            waiting = round(waiting.stream().filter(edit -> !holdsAlready(edit)).toList());
        }
        Meaning actual = new Meaning(document.top());
        for (Edit edit : edits) {
            if (edit instanceof Edit.Clear clear) {
                actual.dropIfNull(clear);
                expected.dropIfNull(clear);
            }
        }
        if (!reachesAliases && !actual.isSameAs(expected)) {
            throw new Refusal("as that part is written, this would change more than you asked; edit it by hand");
        }
        return document;
    }

    /** Returns the edits that are left. Room is made last, since an edit at an anchor may be all that its aliases need. */
    private List<Edit> round(List<Edit> edits) {
        Planner planner = new Planner(document.source(), document.top());
        List<Planner.Step> steps = edits.stream().map(planner::next).toList();
        boolean finishing = steps.stream().anyMatch(Planner.Step::finishes);
        NavigableMap<Integer, Integer> taken = new TreeMap<>();
        List<Splice> splices = new ArrayList<>();
        List<Edit> left = new ArrayList<>();
        for (int i = 0; i < edits.size(); i++) {
            Planner.Step step = steps.get(i);
            boolean runs = step.finishes() == finishing && take(step.subject().span, taken);
            if (runs) {
                splices.addAll(step.splices());
                reachesAliases |= passesAnAnchor(edits.get(i));
            }
            if (runs && finishing) {
                expected.apply(edits.get(i));
            } else {
                left.add(edits.get(i));
            }
        }
        if (!splices.isEmpty()) {
            document = reparse(splices);
        }
        return left;
    }

    private Document reparse(List<Splice> splices) {
        try {
            return Document.parse(
                    Splice.applyAll(splices, document.text()), document.source().isJson());
        } catch (Refusal broken) {
            throw new Refusal("after this edit " + broken.getMessage() + "; edit it by hand", broken);
        }
    }

    private static boolean take(Syntax.Span span, NavigableMap<Integer, Integer> taken) {
        Map.Entry<Integer, Integer> before = taken.floorEntry(span.end());
        boolean free = before == null || before.getValue() < span.start();
        if (free) {
            taken.put(span.start(), span.end());
        }
        return free;
    }

    /** A main key is the entry itself, unless that is written as a mapping. */
    private Edit withBareValueResolved(Edit edit) {
        return edit instanceof Edit.Put put
                        && put.lastStep().equals(put.mainKey())
                        && !put.container().isEmpty()
                        && find(put.container())
                                .filter(entry -> entry.meant().kind == Kind.MAP)
                                .isEmpty()
                ? new Edit.Put(put.container(), put.value())
                : edit;
    }

    private boolean holdsAlready(Edit edit) {
        Optional<Syntax> now = find(edit.path());
        if (edit instanceof Edit.Put put) {
            return (put.isDefault() && now.map(Syntax::isNull).orElse(true))
                    || now.filter(old -> Meaning.same(old.value(), put.value())).isPresent();
        }
        return edit instanceof Edit.Clear && now.map(Syntax::isNull).orElse(true);
    }

    private Optional<Syntax> find(List<Object> path) {
        Optional<Syntax> at = Optional.of(document.top());
        for (Object step : path) {
            at = at.flatMap(parent -> parent.child(step));
        }
        return at;
    }

    private boolean passesAnAnchor(Edit edit) {
        Syntax at = document.top();
        for (Object step : edit instanceof Edit.Put ? edit.path() : edit.container()) {
            at = at.own(step).map(Syntax.Member::value).orElse(null);
            if (at == null || at.anchored) {
                return at != null;
            }
        }
        return false;
    }
}
