package dev.scenewire.benchmarks.replicate;

import com.google.gson.Gson;
import dev.scenewire.benchmarks.measure.Contender;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Programs;
import dev.scenewire.benchmarks.measure.Reading;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Colyseus's schema, which a script times on Node.js. The first round fetches it from npm, into the build folder. */
final class Colyseus {
    private static final String PACKAGE = "@colyseus/schema@5.0.34";
    private static final String SCRIPT = "colyseus.mjs";

    private record Answer(long result, List<Double> nanos, double bytes) {}

    private Colyseus() {}

    static boolean canRun() {
        return Programs.find("node").isPresent() && Programs.find("npm").isPresent();
    }

    static Contender contender(Effort effort, int objects, int percent) {
        int millis = effort == Effort.TEST ? 0 : effort == Effort.FULL ? 300 : 150;
        List<String> command = Stream.of("node", "--max-old-space-size=4096", SCRIPT, objects, percent, millis)
                .map(String::valueOf)
                .toList();
        return new Contender("Colyseus", () -> {
            String log = Programs.run(installed(), command);
            Answer answer = new Gson().fromJson(log.lines().reduce("", (earlier, last) -> last), Answer.class);
            return new Reading(String.valueOf(answer.result), answer.nanos, answer.bytes, Double.NaN);
        });
    }

    private static Path installed() throws Exception {
        Path folder = Programs.locationOf(Colyseus.class).resolveSibling(PACKAGE.replaceAll("\\W", ""));
        FileUtils.copyURLToFile(
                Colyseus.class.getResource(SCRIPT), folder.resolve(SCRIPT).toFile());
        if (!Files.exists(folder.resolve("package-lock.json"))) {
            Programs.run(
                    folder,
                    List.of(
                            "npm",
                            "install",
                            "--prefix",
                            ".",
                            "--ignore-scripts",
                            "--omit=peer",
                            "--no-audit",
                            PACKAGE));
        }
        return folder;
    }
}
