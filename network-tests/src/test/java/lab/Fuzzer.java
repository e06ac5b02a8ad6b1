package lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Runs Jazzer in a JVM of its own, with a small heap, and fails on what it finds. */
public final class Fuzzer {
    private Fuzzer() {}

    /** Coverage of the {@code guides}, which are packages below {@code internal}, steers the inputs. None stands for all. */
    public static void run(Class<?> target, Path corpus, long runs, List<String> guides, String... options)
            throws Exception {
        String classes = guides.isEmpty()
                ? "dev.scenewire.internal.**"
                : guides.stream()
                        .map(name -> "dev.scenewire.internal." + name + ".**")
                        .collect(Collectors.joining(File.pathSeparator));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + target.getName(),
                "--instrumentation_includes=" + classes,
                "--custom_hook_includes=" + classes,
                "-seed=" + Long.getLong("fuzz.seed", 1),
                "-runs=" + runs,
                "-timeout=60"));
        command.addAll(List.of(options));
        command.add(corpus.toString());
        // What a failure leaves, its input included, has to outlive the test.
        Path findings = Files.createDirectories(Path.of("target", "fuzz", target.getSimpleName()));
        Process jazzer = new ProcessBuilder(command)
                .directory(findings.toFile())
                .redirectErrorStream(true)
                .redirectOutput(findings.resolve("output.txt").toFile())
                .start();
        try {
            int status = jazzer.waitFor();
            String output = Files.readString(findings.resolve("output.txt"), StandardCharsets.ISO_8859_1);
            assertThat(status)
                    .as(output.substring(Math.max(0, output.length() - 5000)))
                    .isZero();
            assertThat(output).containsPattern("DONE +cov: \\d{3,}").contains("Done " + runs + " runs");
        } finally {
            jazzer.destroyForcibly();
        }
    }
}
