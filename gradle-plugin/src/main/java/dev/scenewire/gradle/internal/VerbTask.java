package dev.scenewire.gradle.internal;

import org.gradle.api.InvalidUserDataException;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;
import org.gradle.api.tasks.options.Option;

/** A verb that a person has asked for. */
@UntrackedTask(because = "It runs whenever it is asked to")
public abstract class VerbTask extends GeneratorTask {
    @Input
    public abstract Property<Verb> getVerb();

    @Input
    @Optional
    public abstract Property<String> getArgument();

    @TaskAction
    public void run() {
        call(getVerb().get(), getArgument().getOrNull());
    }

    /** With {@code --accept}. */
    @UntrackedTask(because = "It runs whenever it is asked to")
    public abstract static class Generate extends VerbTask {
        @Option(option = "accept", description = "Stop warning of the entries that are gone.")
        public void setAccept(boolean accept) {
            getVerb().set(accept ? Verb.GENERATE_AND_ACCEPT : Verb.GENERATE);
        }
    }

    /** With {@code --json}. */
    @UntrackedTask(because = "It runs whenever it is asked to")
    public abstract static class Explain extends VerbTask {
        @Option(option = "json", description = "Print JSON, for tools.")
        public void setJson(boolean json) {
            getVerb().set(json ? Verb.EXPLAIN_AS_JSON : Verb.EXPLAIN);
        }
    }

    /** With {@code --port} and {@code --no-open}. */
    @UntrackedTask(because = "It runs whenever it is asked to")
    public abstract static class Configure extends VerbTask {
        @Option(option = "port", description = "Where to listen. Default: 0, for any free port.")
        public void setPort(String port) {
            if (!port.matches("[0-9]{1,5}")) {
                throw new InvalidUserDataException("A port is a number from 0 to 65535");
            }
            getArgument().set(port);
        }

        @Option(option = "no-open", description = "Only print the address.")
        public void setNoOpen(boolean noOpen) {
            getVerb().set(noOpen ? Verb.CONFIGURE_WITHOUT_BROWSER : Verb.CONFIGURE);
        }
    }

    /** With its answer in a file, for the task that runs the game. */
    @UntrackedTask(because = "It runs whenever it is asked to")
    public abstract static class FindMain extends VerbTask {
        @OutputFile
        public abstract RegularFileProperty getAnswer();
    }
}
