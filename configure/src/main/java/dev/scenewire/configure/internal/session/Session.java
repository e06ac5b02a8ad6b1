package dev.scenewire.configure.internal.session;

import dev.scenewire.configure.internal.Refusal;
import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.Outcome;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.internal.inspect.Inspection;
import dev.scenewire.generator.internal.inspect.Inspector;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One project in the window. Every page that is open shares it, so pending edits outlive a reload. */
public final class Session {

    private final Project project;
    private final Inspector inspector;
    private final Disk disk;
    private final PendingEdits pending = new PendingEdits();
    private final ShownFiles shown;

    private @Nullable Inspection inspection;

    private long revision;

    public Session(Project project) {
        this.project = project;
        inspector = new Inspector(project);
        disk = new Disk(project);
        shown = new ShownFiles(disk);
    }

    /** Reads the project, and again after each change to it, until the thread is interrupted. */
    public void followDisk() throws IOException, InterruptedException {
        inspector.follow(this::refresh);
    }

    /** The revision, once it is past {@code seen} or the time is up. */
    public synchronized long awaitRevision(long seen, Duration longest) throws InterruptedException {
        long end = System.nanoTime() + longest.toNanos();
        while (revision <= seen && end - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
        }
        return revision;
    }

    /** All that the page shows of a scene, or of the first where there is none of that name. */
    public synchronized PageState state(String scene) throws InterruptedException {
        while (inspection == null) {
            wait();
        }
        PageState.Pending edits = new PageState.Pending(pending.count(), pending.canUndo(), conflicts());
        return PageState.of(
                revision, String.valueOf(project.folder().getFileName()), inspection, scene, shown.byName(), edits);
    }

    /** Each pending file's diff. */
    public synchronized Map<String, List<String>> changes() {
        Map<String, List<String>> diffs = new TreeMap<>();
        pending.drafts().forEach((file, draft) -> diffs.put(file, draft.diff()));
        return diffs;
    }

    public synchronized Map<String, String> generated() {
        return inspector.generated(overlay());
    }

    public synchronized void edit(Change change) throws IOException {
        for (String file : change.newFiles()) {
            try {
                disk.checkNew(file);
            } catch (Refusal refusal) {
                throw new Refusal(file + " cannot be made: " + refusal.getMessage(), refusal);
            }
        }
        Map<String, Content> seen = new HashMap<>();
        change.steps().stream()
                .map(Change.Step::file)
                .filter(file -> !change.newFiles().contains(file))
                .forEach(file -> seen.computeIfAbsent(
                        file, same -> shown.asSeen(file, change.versions().getOrDefault(file, ""))));
        pending.make(change, file -> Objects.requireNonNull(seen.get(file)));
        refresh();
    }

    public synchronized void undo() {
        pending.undo();
        refresh();
    }

    /** Drops one file's edits or, for null, all. */
    public synchronized void discard(@Nullable String file) {
        if (file == null) {
            pending.clear();
        } else {
            pending.drop(file);
        }
        refresh();
    }

    /** Writes the pending files and runs one pass, whose diagnostics it returns. */
    public synchronized List<Diagnostic> apply() throws IOException {
        refuseConflicts();
        // Entries that these edits remove are accepted as gone, unless that would hide an earlier loss.
        boolean accept = inspector.hasLostNothing();
        disk.write(pending.drafts(), this::refuseConflicts);
        pending.clear();
        return run(generator -> generator.regenerate(accept));
    }

    /** Puts the pending edits on top of what the files hold now. */
    public synchronized void merge() throws IOException {
        Map<String, Draft> merged = new TreeMap<>(pending.drafts());
        for (String file : conflicts()) {
            try {
                Optional<Content> now = disk.read(file);
                merged.computeIfPresent(
                        file,
                        (same, draft) -> now.map(content -> draft.rebasedOn(file, content))
                                .orElseGet(() -> new Draft(null, draft.edited())));
            } catch (Refusal refusal) {
                throw new Refusal(file + " cannot be merged: " + refusal.getMessage(), refusal);
            }
        }
        merged.values().removeIf(draft -> !draft.isChanged());
        pending.rebase(merged);
        refresh();
    }

    /** Runs a pass on the files as they are on disk. */
    public synchronized List<Diagnostic> run(Function<Inspector, Outcome> pass) {
        List<Diagnostic> found = pass.apply(inspector).diagnostics();
        refresh();
        return found;
    }

    private void refuseConflicts() {
        List<String> changed = conflicts();
        if (!changed.isEmpty()) {
            throw new Refusal("Nothing was written, because " + String.join(" and ", changed)
                    + " changed on disk after you began to edit. Your edits are still pending: merge or discard them");
        }
    }

    private List<String> conflicts() {
        return pending.drafts().entrySet().stream()
                .filter(draft -> !isOnDisk(draft.getKey(), draft.getValue().base()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private boolean isOnDisk(String file, @Nullable Content content) {
        try {
            return disk.read(file).equals(Optional.ofNullable(content));
        } catch (IOException | Refusal unreadable) {
            return false;
        }
    }

    private synchronized void refresh() {
        Inspection fresh = inspector.inspect(overlay());
        shown.update(fresh.files(), pending.drafts());
        inspection = fresh;
        revision++;
        notifyAll();
    }

    private Map<Path, byte[]> overlay() {
        Map<Path, byte[]> files = new HashMap<>();
        pending.drafts()
                .forEach((file, draft) ->
                        files.put(disk.pathOf(file), draft.edited().bytes()));
        return files;
    }
}
