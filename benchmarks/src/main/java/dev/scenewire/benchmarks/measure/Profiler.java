package dev.scenewire.benchmarks.measure;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordingFile;
import org.apache.commons.lang3.StringUtils;

/** Records one {@link Job} with the JDK's Flight Recorder, in a JVM of its own, and lists where its time went. */
public final class Profiler {
    private static final String SAMPLE = "jdk.ExecutionSample";
    private static final String NATIVE_SAMPLE = "jdk.NativeMethodSample";
    private static final String PAUSE = "jdk.GCPhasePause";
    private static final int LISTED = 15;

    private Profiler() {}

    /** Writes the recording to the file, and returns its summary. A warm-up of half the length goes before it. */
    public static String profile(JobSpec job, Duration length, Path file) throws IOException, InterruptedException {
        List<String> options = new ArrayList<>(job.jvmOptions());
        // Without DebugNonSafepoints, the time of inlined code is booked to the nearest safepoint.
        options.addAll(List.of(
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:+DebugNonSafepoints",
                "-XX:FlightRecorderOptions:stackdepth=256"));
        Programs.runJava(
                options, Profiler.class, job.type().getName(), job.numbersAsText(), length.toString(), file.toString());
        return summary(RecordingFile.readAllEvents(file), length);
    }

    public static void main(String[] arguments) throws Exception {
        Duration length = Duration.parse(arguments[2]);
        try (Recording recording = new Recording();
                Job job = JobSpec.create(arguments[0], arguments[1])) {
            recording.enable(SAMPLE).withPeriod(Duration.ofMillis(1));
            recording.enable(NATIVE_SAMPLE).withPeriod(Duration.ofMillis(1));
            recording.enable(PAUSE);
            recording
                    .enable("jdk.ObjectAllocationSample")
                    .with("throttle", "300/s")
                    .withStackTrace();
            // The objects are then old, as they are when the job is timed.
            System.gc();
            repeat(job, length.dividedBy(2));
            recording.start();
            repeat(job, length);
            recording.stop();
            recording.dump(Path.of(arguments[3]));
        }
    }

    private static void repeat(Job job, Duration length) throws Exception {
        long end = System.nanoTime() + length.toNanos();
        while (System.nanoTime() - end < 0) {
            if (job instanceof Job.Prepared prepared) {
                prepared.prepare();
            }
            timedPart(job);
        }
    }

    /** Only the samples with this method on their stack are summed up. */
    private static void timedPart(Job job) throws Exception {
        job.run();
    }

    private static String summary(List<RecordedEvent> events, Duration length) {
        List<List<String>> stacks = new ArrayList<>();
        Duration paused = Duration.ZERO;
        for (RecordedEvent event : events) {
            String type = event.getEventType().getName();
            if (type.equals(PAUSE)) {
                paused = paused.plus(event.getDuration());
            } else if (type.equals(SAMPLE) || type.equals(NATIVE_SAMPLE)) {
                List<String> stack = event.getStackTrace().getFrames().stream()
                        .map(Profiler::nameOf)
                        .toList();
                int depth = stack.indexOf("Profiler.timedPart");
                if (depth > 0) {
                    stacks.add(stack.subList(0, depth));
                }
            }
        }
        return String.format(
                Locale.ROOT,
                "%d samples in the timed part. Collections paused %.1f%% of the recording.%n%n%s%n%s",
                stacks.size(),
                100.0 * paused.toNanos() / length.toNanos(),
                table("In the method itself", stacks, stack -> stack.stream().limit(1)),
                table("With what it calls", stacks, stack -> stack.stream().distinct()));
    }

    private static String table(
            String title, List<List<String>> stacks, Function<List<String>, Stream<String>> counted) {
        Map<String, Long> counts =
                stacks.stream().flatMap(counted).collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        return counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(LISTED)
                .map(entry -> String.format(
                        Locale.ROOT, "| `%s` | %.1f%% |%n", entry.getKey(), 100.0 * entry.getValue() / stacks.size()))
                .collect(Collectors.joining("", "| %s | Share |%n|---|---|%n".formatted(title), ""));
    }

    private static String nameOf(RecordedFrame frame) {
        String type = StringUtils.substringBefore(frame.getMethod().getType().getName(), "$$Lambda");
        return type.substring(type.lastIndexOf('.') + 1) + "."
                + frame.getMethod().getName();
    }
}
