package dev.scenewire.benchmarks.start;

import dev.scenewire.benchmarks.measure.Programs;
import dev.scenewire.benchmarks.measure.Reading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One edition on disk. It is written when first needed, and stays until this JVM ends. */
final class Game {
    private static final String JAR = "target/game.jar";

    private record Run(double nanos, String checksum) {}

    private final Edition edition;
    private final int size;
    private final List<String> buildFlags;
    /** A build that was needed for a start is as good a sample as any, so its time waits here. */
    private final List<Double> unreportedBuilds = new ArrayList<>();

    private @Nullable Path project;

    Game(Edition edition, int size, List<String> buildFlags) {
        this.edition = edition;
        this.size = size;
        this.buildFlags = buildFlags;
    }

    String name() {
        return edition.name();
    }

    /**
     * Times from the launch of the process until every component has started. A clock inside {@code main} would miss
     * the classes that the JVM loads in order to verify it.
     */
    Reading coldStarts(int count) throws IOException, InterruptedException {
        if (project == null) {
            build();
        }
        List<Run> runs = new ArrayList<>();
        while (runs.size() < count) {
            runs.add(run());
        }
        return new Reading(runs.get(0).checksum, runs.stream().map(Run::nanos).toList());
    }

    /** Times the whole process. */
    Reading cleanBuilds(int count) throws IOException, InterruptedException {
        while (unreportedBuilds.size() < count) {
            build();
        }
        List<Double> nanos = List.copyOf(unreportedBuilds);
        unreportedBuilds.clear();
        return new Reading(run().checksum, nanos);
    }

    private void build() throws IOException, InterruptedException {
        FileUtils.deleteDirectory(project().resolve("target").toFile());
        List<String> command = edition.buildCommand(buildFlags);
        long before = System.nanoTime();
        Programs.run(project(), command);
        unreportedBuilds.add((double) (System.nanoTime() - before));
    }

    private Run run() throws IOException, InterruptedException {
        List<Path> classPath = new ArrayList<>(List.of(jar()));
        classPath.addAll(edition.libraries());
        List<String> command = new ArrayList<>(List.of(Programs.ofThisJdk("java")));
        command.addAll(edition.runFlags());
        command.addAll(List.of("-cp", Jars.path(classPath), "game.Main"));
        long launched = System.currentTimeMillis();
        // The JVM may have said something first, such as that it picked up options.
        String[] words = StringUtils.split(Programs.run(project(), command));
        return new Run(1e6 * (Long.parseLong(words[words.length - 2]) - launched), words[words.length - 1]);
    }

    /** A game ships as a jar. Another process packs it, or this one's JIT compiler would run beside the first starts. */
    private Path jar() throws IOException, InterruptedException {
        Path jar = project().resolve(JAR);
        if (!Files.exists(jar)) {
            Programs.run(project(), List.of(Programs.ofThisJdk("jar"), "cf", JAR, "-C", Edition.CLASSES, "."));
        }
        return jar;
    }

    private Path project() throws IOException {
        if (project == null) {
            Path folder = Files.createTempDirectory("scenewire-game");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(folder.toFile())));
            GameFiles files = new GameFiles(folder);
            edition.write(Part.sample(size), files);
            files.finish();
            project = folder;
        }
        return project;
    }
}
