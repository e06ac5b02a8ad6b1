package dev.scenewire.generator.internal.watch;

import dev.scenewire.generator.Project;
import dev.scenewire.generator.internal.Stamps;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Tells of changes to a project, for a tool that only looks at it. */
public final class Follower {
    private final Project project;
    private volatile WatchList list;
    private @Nullable Stamps seen;

    public Follower(Project project) {
        this.project = project;
        list = listWith(Set.of());
    }

    /** Any thread may call this. It takes effect within seconds. */
    public void alsoFollow(Set<Path> paths) {
        list = listWith(paths);
    }

    public void run(Runnable listener) throws IOException, InterruptedException {
        while (true) {
            WatchList heard = list;
            try (Changes changes = new Changes(heard)) {
                look(heard, listener);
                if (list.equals(heard)) {
                    changes.awaitBurst();
                }
            } catch (IOException outOfWatches) {
                look(heard, listener);
                TimeUnit.SECONDS.sleep(1);
            }
        }
    }

    private void look(WatchList heard, Runnable listener) throws IOException {
        Stamps now = heard.stamps();
        if (!now.equals(seen)) {
            seen = now;
            listener.run();
        }
    }

    /** Any file of Scenewire's folder may be one that a picker offers. Those below it need no more than that. */
    private WatchList listWith(Set<Path> paths) {
        Set<Path> more = new HashSet<>(paths);
        more.removeIf(path -> path.startsWith(project.scenewireFolder()));
        more.add(project.scenewireFolder());
        return new WatchList(project, more);
    }
}
