package dev.scenewire.benchmarks.load;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** {@code benchmarks/run load}. */
@Command(
        name = "benchmarks/run load",
        sortOptions = false,
        description = "Plays a game over loopback, with the host and the clients in two JVMs. It exits with 1 if the"
                + " game goes wrong or a soak leaks. A missed target is only reported.")
public final class LoadCommand implements Callable<Integer> {
    private static final int ROUNDS = 3;

    enum Scheme {
        TCP,
        WS,
        QUIC
    }

    @Option(names = "--scheme", description = "tcp (the default), ws or quic.")
    Scheme scheme = Scheme.TCP;

    @Option(names = "--clients", description = "Default: ${DEFAULT-VALUE}.")
    int clients = 256;

    @Option(names = "--objects", description = "A tenth of them move. Default: ${DEFAULT-VALUE}.")
    int objects = 10_000;

    @Option(names = "--seconds", description = "How long to measure. Default: 60, and 600 for a soak.")
    @Nullable
    Double seconds;

    @Option(names = "--quick", description = "A third of the default time, and one round of the ratios.")
    boolean quick;

    @Option(names = "--no-ratios", description = "Leaves out the games of other sizes.")
    boolean noRatios;

    @Option(names = "--soak", description = "Looks for leaks, with clients and objects coming and going.")
    boolean soak;

    @Option(names = "--help", usageHelp = true, description = "Shows this.")
    boolean help;

    private final PrintWriter out;

    private LoadCommand(PrintWriter out) {
        this.out = out;
    }

    public static void main(String[] arguments) {
        System.exit(run(new PrintWriter(System.out, true, StandardCharsets.UTF_8), arguments));
    }

    static int run(PrintWriter out, String... arguments) {
        return new CommandLine(new LoadCommand(out))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(out)
                .execute(arguments);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        double length = seconds != null ? seconds : (soak ? 600.0 : 60.0) / (quick ? 3 : 1);
        if (clients < 2 || objects < 10 || !(length > 0 && Double.isFinite(length))) {
            throw new ParameterException(
                    new CommandLine(this), "A run needs at least 2 clients, 10 objects and a time above 0");
        }
        Shape shape = Shape.of(clients, objects);
        String name = scheme.name().toLowerCase(Locale.ROOT);
        try (var rig = Rig.ofScenewire(name, soak ? Soak.JVM_OPTIONS : List.of())) {
            if (soak) {
                return Soak.run(rig, out, shape, length) ? 0 : 1;
            }
            Capacity.print(out, name, Trial.run(rig, shape, length / 2, length));
            if (!noRatios) {
                Scaling.print(out, Scaling.run(rig, shape, quick ? 1 : ROUNDS, length / (quick ? 3 : 8)));
            }
        }
        return 0;
    }
}
