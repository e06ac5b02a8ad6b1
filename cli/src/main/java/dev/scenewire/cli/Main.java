package dev.scenewire.cli;

import dev.scenewire.generator.Generator;
import dev.scenewire.generator.Outcome;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The command's verbs. */
@Command(
        name = "scenewire",
        description = "Builds behaviours and YAML scenes into a wired, running world.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        subcommands = {
            InitCommand.class,
            RunCommand.class,
            WatchCommand.class,
            ConfigureCommand.class,
            HelpCommand.class
        },
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {"0:Success", "1:The project has errors", "2:The call is wrong"})
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Installation.deleteLinkOnExit();
        // An argument that starts with @ is the game's to read, not a file of more arguments.
        System.exit(new CommandLine(new Main())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Command(description = "Generates, compiles, weaves and wires the project, into target/.")
    int build(@Mixin ProjectOptions options) {
        return statusOf(Terminal.run(options.project(), Generator::build));
    }

    @Command(
            description =
                    "Writes the generated sources, and wires if the classes match them. It counts for tree-shaking.")
    int generate(
            @Mixin ProjectOptions options,
            @Option(names = "--accept", description = "Stop warning of the entries that are gone.") boolean accept) {
        return statusOf(Terminal.run(options.project(), accept ? Generator::generateAndAccept : Generator::generate));
    }

    @Command(description = "Reports what a build would, and changes no file of the project.")
    int check(@Mixin ProjectOptions options) {
        return statusOf(Terminal.run(options.project(), Generator::check));
    }

    @Command(description = "Shows each scene's accessors, slot counts and start order, and changes nothing.")
    int explain(
            @Mixin ProjectOptions options,
            @Option(names = "--json", description = "Print JSON, for tools.") boolean json) {
        Outcome outcome = Terminal.run(options.project(), Generator::explain);
        System.out.print(json ? outcome.explanationJson() : outcome.explanationText());
        System.out.flush();
        return statusOf(outcome);
    }

    private static int statusOf(Outcome outcome) {
        return outcome.failed() ? 1 : 0;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"scenewire " + Generator.version()};
        }
    }
}
