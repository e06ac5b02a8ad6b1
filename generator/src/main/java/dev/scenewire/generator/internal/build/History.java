package dev.scenewire.generator.internal.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.internal.pass.Inputs;
import dev.scenewire.generator.internal.pass.Pass;
import dev.scenewire.generator.internal.shake.Occasion;
import dev.scenewire.generator.internal.shake.ShakeHistory;
import dev.scenewire.generator.internal.shake.TreeShaker;
import dev.scenewire.generator.internal.shake.Trigger;
import dev.scenewire.generator.internal.snapshot.Snapshot;
import dev.scenewire.generator.internal.snapshot.SnapshotFile;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.weaver.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;

/** What passes remember: the lock and the snapshot. Only a clean pass moves either on. */
final class History {
    private final Project project;
    private final Inputs inputs;
    private final SnapshotFile file;
    private final Diagnostics diagnostics;
    private final Optional<ShakeHistory> lock;
    private final String digest;
    private Snapshot snapshot;

    History(Project project, Inputs inputs, SnapshotFile file, Diagnostics diagnostics) throws IOException {
        this.project = project;
        this.inputs = inputs;
        this.file = file;
        this.diagnostics = diagnostics;
        lock = ShakeHistory.read(project, diagnostics);
        snapshot = file.read(diagnostics);
        digest = inputs.digest();
    }

    Snapshot snapshot() {
        return snapshot;
    }

    Occasion occasion(Trigger trigger) {
        return new Occasion(trigger, lock.orElseGet(ShakeHistory::new), digest, snapshot.digest());
    }

    /** Takes the next clean pass's counts for the highest. */
    void accept() {
        snapshot = snapshot.accepted();
    }

    /** Reports what {@link #save} would, and that the lock is not as it would leave it. */
    void check(Pass clean) {
        warn(clean);
        Optional<String> text = nextLock(clean);
        if (lockDiffersFrom(text)) {
            diagnostics.error(
                    Place.of(project.folder(), project.lockFile()),
                    text.isEmpty()
                            ? "this file is stale: tree-shaking is off"
                            : "this file is " + (lock.isEmpty() ? "missing" : "stale") + ": a build would change it",
                    "build the project, and commit the result");
        }
    }

    void save(Pass clean) throws IOException {
        warn(clean);
        Optional<String> text = nextLock(clean);
        if (text.isEmpty()) {
            Files.deleteIfExists(project.lockFile());
        } else if (lockDiffersFrom(text)) {
            Folders.replace(project.lockFile(), text.get().getBytes(UTF_8));
        }
        file.write(snapshot.followedBy(clean.tallies(), digest, inputs.texts()));
    }

    private void warn(Pass clean) {
        snapshot.drops(clean.tallies()).forEach(diagnostics::add);
        clean.shaker().ifPresent(shaker -> shaker.warn(diagnostics));
    }

    /** By meaning, so that line endings and comments make no difference. */
    private boolean lockDiffersFrom(Optional<String> text) {
        return !text.equals(lock.map(ShakeHistory::text));
    }

    private static Optional<String> nextLock(Pass clean) {
        return clean.shaker().flatMap(TreeShaker::history).map(ShakeHistory::text);
    }
}
