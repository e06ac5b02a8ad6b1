package dev.scenewire.benchmarks.report;

import com.google.gson.GsonBuilder;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.JobSpec;
import dev.scenewire.benchmarks.measure.Profiler;
import dev.scenewire.benchmarks.measure.Work;
import dev.scenewire.benchmarks.tools.ToolWorks;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code benchmarks/run}. */
@Command(
        name = "benchmarks/run",
        sortOptions = false,
        description = "Measures Scenewire beside its peers. It exits with 1 if a contender fails or computes another"
                + " result. A missed target is only reported. With --no-build as its first argument, it uses the"
                + " last build. 'benchmarks/run load --help' describes the load driver.")
public final class Report implements Callable<Integer> {
    private static final Path PROFILES = Path.of("benchmarks/target/profiles");
    private static final Duration PROFILE_LENGTH = Duration.ofSeconds(6);

    enum Part {
        GAMES,
        GROWTH,
        TOOLS
    }

    @Parameters(paramLabel = "TEXT", description = "Runs only the works whose names contain one of these.")
    List<String> texts = List.of();

    @Option(names = "--quick", description = "One short round, and by default only the games table.")
    boolean quick;

    @Option(names = "--json", description = "Prints the targets as JSON, and the tables to the error stream.")
    boolean json;

    @Option(
            names = "--tables",
            split = ",",
            paramLabel = "TABLE",
            description = "Any of games, growth and tools. Growth is measured from games. Default: all three.")
    List<Part> parts = List.of();

    @Option(names = "--chart", paramLabel = "FILE", description = "The SVG to draw. Default: ${DEFAULT-VALUE}.")
    Path chart = Path.of("benchmarks/target/performance.svg");

    @Option(names = "--list", description = "Prints the names of the works, and runs none.")
    boolean list;

    @Option(
            names = "--profile",
            description = "Records Scenewire's side of each work with Flight Recorder, into benchmarks/target/profiles,"
                    + " and prints its busiest methods. It times nothing.")
    boolean profile;

    @Option(names = "--help", usageHelp = true, description = "Shows this.")
    boolean help;

    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec command;

    private final List<Target> targets = new ArrayList<>();
    private boolean failed;

    public static void main(String[] arguments) {
        System.exit(commandLine()
                .setOut(new PrintWriter(System.out, true, StandardCharsets.UTF_8))
                .execute(arguments));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Report()).setCaseInsensitiveEnumValuesAllowed(true);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Effort effort = quick ? Effort.QUICK : Effort.FULL;
        List<Part> wanted = !parts.isEmpty() ? parts : quick ? List.of(Part.GAMES) : List.of(Part.values());
        boolean growth = wanted.contains(Part.GROWTH);
        List<Work> games = growth || wanted.contains(Part.GAMES) ? chosen(Suites.games(effort)) : List.of();
        List<Work> tools = wanted.contains(Part.TOOLS) ? chosen(ToolWorks.all(effort)) : List.of();
        if (games.isEmpty() && tools.isEmpty()) {
            throw new ParameterException(command.commandLine(), "No work's name in those tables contains " + texts);
        }
        List<Work> all = Stream.concat(games.stream(), tools.stream()).toList();
        if (list) {
            all.forEach(work -> command.commandLine().getOut().println(work.name()));
            return 0;
        }
        if (profile) {
            return printProfiles(all);
        }
        List<Outcome> outcomes = runAndPrint(games, effort);
        if (!outcomes.isEmpty()) {
            Chart.draw(outcomes, chart);
        }
        if (growth && !outcomes.isEmpty()) {
            printGrowth(outcomes);
        }
        runAndPrint(tools, effort);
        if (json) {
            command.commandLine()
                    .getOut()
                    .println(new GsonBuilder().setPrettyPrinting().create().toJson(targets));
        }
        return failed ? 1 : 0;
    }

    private List<Work> chosen(List<Work> works) {
        return works.stream()
                .filter(work -> texts.isEmpty()
                        || texts.stream()
                                .anyMatch(text -> lowerCase(work.name()).contains(lowerCase(text))))
                .toList();
    }

    private List<Outcome> runAndPrint(List<Work> works, Effort effort) {
        List<Outcome> outcomes = new ArrayList<>();
        if (!works.isEmpty()) {
            tables().printf("%n%s%n", Tables.HEAD);
        }
        for (Work work : works) {
            run(work, effort).ifPresent(outcome -> {
                outcomes.add(outcome);
                targets.addAll(Target.of(outcome));
                Tables.rows(outcome).forEach(tables()::println);
            });
        }
        return outcomes;
    }

    private void printGrowth(List<Outcome> outcomes) {
        tables().printf("%n%s%n", Tables.GROWTH_HEAD);
        for (Work large : Suites.games(Effort.TENFOLD)) {
            for (Outcome usual : outcomes) {
                if (usual.work().name().equals(large.name())) {
                    run(new Work(large.name(), large.scenewire(), large.claims().get(0)), Effort.TENFOLD)
                            .map(tenfold -> Growth.of(usual, tenfold))
                            .ifPresent(growth -> {
                                tables().println(Tables.growthRow(growth));
                                Target.forGrowth(growth).ifPresent(targets::add);
                            });
                }
            }
        }
    }

    private int printProfiles(List<Work> works) throws IOException, InterruptedException {
        for (Work work : works) {
            JobSpec job = work.scenewire().job();
            if (job == null) {
                failed = true;
                command.commandLine()
                        .getErr()
                        .println(work.name() + " runs whole programs, so --profile cannot record it.");
            } else {
                String name = lowerCase(work.name())
                        .replace(",", "")
                        .replaceAll("\\W+", " ")
                        .strip()
                        .replace(' ', '-');
                Path file = Files.createDirectories(PROFILES).resolve(name + ".jfr");
                String summary = Profiler.profile(job, PROFILE_LENGTH, file);
                tables().printf("%n## %s%n%n%s: %s", work.name(), file, summary);
            }
        }
        return failed ? 1 : 0;
    }

    /** One work that fails should not cost an hour's run the others. */
    private Optional<Outcome> run(Work work, Effort effort) {
        try {
            return Optional.of(Outcome.of(work, effort.rounds()));
        } catch (Exception failure) {
            failed = true;
            command.commandLine().getErr().println(work.name() + " has failed:");
            failure.printStackTrace(command.commandLine().getErr());
            return Optional.empty();
        }
    }

    private PrintWriter tables() {
        return json ? command.commandLine().getErr() : command.commandLine().getOut();
    }

    private static String lowerCase(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
