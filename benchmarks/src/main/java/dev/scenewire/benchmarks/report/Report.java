package dev.scenewire.benchmarks.report;

import com.google.gson.GsonBuilder;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Work;
import dev.scenewire.benchmarks.tools.ToolWorks;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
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
                + " result. A missed target is only reported. 'benchmarks/run load --help' describes the load driver.")
public final class Report implements Callable<Integer> {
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

    @Option(names = "--help", usageHelp = true, description = "Shows this.")
    boolean help;

    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec command;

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
    public Integer call() throws IOException {
        Effort effort = quick ? Effort.QUICK : Effort.FULL;
        List<Part> wanted = !parts.isEmpty() ? parts : quick ? List.of(Part.GAMES) : List.of(Part.values());
        boolean growth = wanted.contains(Part.GROWTH);
        List<Work> games = growth || wanted.contains(Part.GAMES) ? chosen(Suites.games(effort)) : List.of();
        List<Work> tools = wanted.contains(Part.TOOLS) ? chosen(ToolWorks.all(effort)) : List.of();
        if (games.isEmpty() && tools.isEmpty()) {
            throw new ParameterException(command.commandLine(), "No work's name in those tables contains " + texts);
        }
        List<Outcome> outcomes = runAndPrint(games, effort);
        if (!outcomes.isEmpty()) {
            Chart.draw(outcomes, chart);
        }
        if (growth && !outcomes.isEmpty()) {
            printGrowth(outcomes);
        }
        outcomes.addAll(runAndPrint(tools, effort));
        if (json) {
            List<Target> targets =
                    outcomes.stream().flatMap(each -> Target.of(each).stream()).toList();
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
                            .ifPresent(tenfold -> tables().println(Tables.growthRow(usual, tenfold)));
                }
            }
        }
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
