package dev.scenewire.configure.internal.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenewire.configure.internal.Refusal;
import dev.scenewire.configure.internal.text.Edit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** The edits that have not been applied, as whole files, and the way back through them. */
final class PendingEdits {
    private static final int MOST_UNDONE = 50;

    private record State(Map<String, Draft> drafts, int count) {
        static final State NONE = new State(Map.of(), 0);

        static State of(Map<String, Draft> drafts, int count) {
            return drafts.isEmpty() ? NONE : new State(drafts, count);
        }
    }

    private final Deque<State> history = new ArrayDeque<>();
    private State now = State.NONE;
    private String lastField = "";

    Map<String, Draft> drafts() {
        return now.drafts;
    }

    int count() {
        return now.count;
    }

    boolean canUndo() {
        return !history.isEmpty();
    }

    /** Typing in one field starts each time from the text before, so that taking it back leaves no trace. */
    void make(Change change, Function<String, Content> onDisk) {
        boolean replacesLast = !change.field().isEmpty() && change.field().equals(lastField);
        State before = replacesLast ? history.getFirst() : now;
        Map<String, Draft> drafts = new TreeMap<>(before.drafts);
        for (String file : change.newFiles()) {
            Content empty = new Content((Content.isJson(file) ? "{}\n" : "").getBytes(UTF_8));
            if (drafts.putIfAbsent(file, new Draft(null, empty)) != null) {
                throw new Refusal(file + " is there already");
            }
        }
        for (List<Change.Step> batch : batches(change.steps())) {
            String file = batch.get(0).file();
            Draft draft = drafts.computeIfAbsent(file, unedited -> asRead(file, onDisk));
            List<Edit> edits = batch.stream().map(Change.Step::edit).toList();
            try {
                drafts.put(file, new Draft(draft.base(), draft.edited().with(file, edits)));
            } catch (Refusal refusal) {
                throw new Refusal(file + " is left as it was: " + refusal.getMessage(), refusal);
            }
        }
        change.steps().forEach(step -> drafts.computeIfPresent(step.file(), PendingEdits::withAKeyIfAPrefab));
        drafts.forEach((file, draft) -> {
            Draft old = before.drafts.get(file);
            Content start = old == null ? draft.base() : old.edited();
            if (start != null && !start.equals(draft.edited())) {
                GroupCycles.refuseMore(file, start, draft.edited());
            }
        });
        drafts.values().removeIf(draft -> !draft.isChanged());
        if (replacesLast) {
            undo();
        }
        if (!drafts.equals(now.drafts)) {
            moveOn(drafts, now.count + 1);
            lastField = change.field();
        }
    }

    void undo() {
        now = history.isEmpty() ? now : history.pop();
        lastField = "";
    }

    /** Which edits were that file's is not known, so at least one is counted off. */
    void drop(String file) {
        Map<String, Draft> others = new TreeMap<>(now.drafts);
        if (others.remove(file) != null) {
            moveOn(others, Math.max(1, now.count - 1));
            lastField = "";
        }
    }

    /** Takes drafts that hold the same edits on newer files. The steps back would lead to the older ones. */
    void rebase(Map<String, Draft> drafts) {
        int count = now.count;
        clear();
        now = State.of(drafts, count);
    }

    void clear() {
        history.clear();
        now = State.NONE;
        lastField = "";
    }

    private void moveOn(Map<String, Draft> drafts, int count) {
        history.push(now);
        if (history.size() > MOST_UNDONE) {
            history.removeLast();
        }
        now = State.of(drafts, count);
    }

    /** An empty prefab file is an error, so removing a prefab's last key must not leave one. */
    private static Draft withAKeyIfAPrefab(String file, Draft draft) {
        return file.endsWith(".prefab.yaml") && draft.edited().parse(file).isEmpty()
                ? new Draft(
                        draft.base(), draft.edited().with(file, List.of(new Edit.Put(List.of("components"), Map.of()))))
                : draft;
    }

    private Draft asRead(String file, Function<String, Content> onDisk) {
        Draft replaced = now.drafts.get(file);
        Content base = replaced == null || replaced.base() == null ? onDisk.apply(file) : replaced.base();
        return new Draft(base, base);
    }

    private static List<List<Change.Step>> batches(List<Change.Step> steps) {
        List<List<Change.Step>> batches = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            if (i == 0 || !steps.get(i).goesWith(steps.get(i - 1))) {
                batches.add(new ArrayList<>());
            }
            batches.get(batches.size() - 1).add(steps.get(i));
        }
        return batches;
    }
}
