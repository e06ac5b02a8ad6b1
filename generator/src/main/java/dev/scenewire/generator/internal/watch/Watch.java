package dev.scenewire.generator.internal.watch;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.Outcome;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.internal.Stamps;
import dev.scenewire.generator.internal.build.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds, then builds again whenever the files that a build reads are no longer as the last one found them. */
public final class Watch {
    private final Project project;
    private final Workbench bench;
    private final Suppression suppression;
    private final Consumer<Outcome> listener;
    private WatchList list;
    private @Nullable Stamps built;
    private boolean hadOutput;

    public Watch(Project project, Workbench bench, Suppression suppression, Consumer<Outcome> listener) {
        this.project = project;
        this.bench = bench;
        this.suppression = suppression;
        this.listener = listener;
        list = new WatchList(project, Set.of());
    }

    /** Ends only by an interrupt, or where the system refuses to watch. */
    public Outcome run() throws InterruptedException {
        try {
            while (true) {
                buildAndAwaitChange();
                suppression.awaitEnd();
            }
        } catch (IOException refused) {
            Diagnostic error = Diagnostic.error(
                    Place.of(project.folder(), project.folder()),
                    "this folder cannot be watched: " + refused.getMessage(),
                    "close other watchers or, on Linux, raise fs.inotify.max_user_watches and max_user_instances");
            return new Outcome(List.of(error), Map.of(), Optional.empty());
        }
    }

    private void buildAndAwaitChange() throws IOException, InterruptedException {
        WatchList heard = list;
        // Listening starts before the files are looked at, so that no change falls between the two.
        try (Changes changes = new Changes(heard)) {
            Stamps now = heard.stamps();
            // The first build was asked for, so it is no automatic trigger.
            if (built != null && suppression.isOn()) {
                return;
            } else if (!now.equals(built) || (hadOutput && !Files.isDirectory(project.classes()))) {
                rebuild(now);
            }
            if (list.equals(heard)) {
                changes.awaitBurst();
            }
        }
    }

    private void rebuild(Stamps before) throws IOException, InterruptedException {
        // Some file systems' clocks run behind the JVM's by a tick.
        FileTime start = FileTime.fromMillis(System.currentTimeMillis() - 10);
        Set<Path> asked = new HashSet<>();
        Outcome outcome = bench.run(build -> build.rebuild(asked::addAll));
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        if (outcome.failed()) {
            // The pass may have ended before its modules had their say.
            asked.addAll(list.more());
        }
        Map<Path, Stamps.Stamp> stamps = new HashMap<>(before.files());
        if (!asked.equals(list.more())) {
            changeList(asked, stamps, start);
        }
        if (!outcome.failed()) {
            // The lock is the pass's own output too.
            stamps.remove(project.lockFile());
            stamps.putAll(Stamps.of(List.of(project.lockFile()), file -> true).files());
        }
        built = new Stamps(stamps);
        hadOutput = Files.isDirectory(project.classes());
        listener.accept(outcome);
    }

    /** Brings {@code stamps} in line with the new list, leaving each difference that the pass may have missed. */
    private void changeList(Set<Path> asked, Map<Path, Stamps.Stamp> stamps, FileTime start) throws IOException {
        list = new WatchList(project, Set.copyOf(asked));
        Map<Path, Stamps.Stamp> now = list.stamps().files();
        stamps.keySet().removeIf(file -> !now.containsKey(file) && Files.exists(file));
        now.forEach((file, stamp) -> {
            if (stamp.modified().compareTo(start) < 0 && asked.stream().anyMatch(file::startsWith)) {
                stamps.putIfAbsent(file, stamp);
            }
        });
    }
}
