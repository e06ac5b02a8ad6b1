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

    private Document document;

    Editor(Document document) {
        this.document = document;
    }

    Document apply(List<Edit> edits) {
        List<Edit> waiting = edits.stream().map(this::withBareValueResolved).toList();
        while (!waiting.isEmpty()) {
            waiting = round(waiting.stream().filter(edit -> !holdsAlready(edit)).toList());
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
        List<Edit> made = new ArrayList<>();
        List<Edit> left = new ArrayList<>();
        for (int i = 0; i < edits.size(); i++) {
            Planner.Step step = steps.get(i);
            boolean runs = step.finishes() == finishing && take(step.subject().span, taken);
            if (runs) {
                splices.addAll(step.splices());
            }
            (runs && finishing ? made : left).add(edits.get(i));
        }
        Document before = document;
        document = splices.isEmpty() ? before : reparse(splices);
        if (finishing && !Meaning.differsBy(before.top(), made, document.top())) {
            throw new Refusal("as that part is written, this would change more than you asked; edit it by hand");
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
        if (edit instanceof Edit.Expand) {
            return now.filter(entry -> entry.meant().kind == Kind.SCALAR && !entry.isNull())
                    .isEmpty();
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
}
