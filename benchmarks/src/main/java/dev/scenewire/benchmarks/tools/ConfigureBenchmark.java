package dev.scenewire.benchmarks.tools;

import dev.scenewire.configure.ConfigureWindow;
import dev.scenewire.generator.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openqa.selenium.chrome.ChromeDriver;

/** The Configure window in Chromium, with the JVM set as the command's is. Each step checks what the page shows. */
@State(Scope.Thread)
@Fork(jvmArgsAppend = "-XX:TieredStopAtLevel=1")
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3)
@Measurement(iterations = 5)
public class ConfigureBenchmark {
    private static final int KEYSTROKES = 200;
    private static final String PRELUDE = """
            const find = (selector) => document.querySelector(selector);
            const drawn = () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
            const until = async (test) => { while (!test()) await new Promise((resume) => setTimeout(resume, 1)); };
            const type = (field, text) => { field.value = text; field.dispatchEvent(new Event("input")); };
            """;

    @Param({"50", "5000"})
    public int entries;

    private Path folder = Path.of("");
    private @Nullable ChromeDriver browser;
    private @Nullable ConfigureWindow window;
    private int edits;

    @Setup
    public void writeProjectAndStartBrowser(BenchmarkParams run) throws IOException, InterruptedException {
        folder = Files.createTempDirectory("scenewire-benchmark");
        new SampleProject(folder).globals(entries);
        browser = Chromium.start();
        // The browser is busy with itself for a while. A run with no fork is a test, which times nothing.
        TimeUnit.SECONDS.sleep(run.getForks() == 0 ? 0 : 2);
    }

    /** All but the start find the window running; and the page open, unless opening it is their work. */
    @Setup(Level.Iteration)
    public void prepare(BenchmarkParams run) throws IOException {
        if (window == null && !run.getBenchmark().endsWith(".start")) {
            start();
        }
        if (run.getBenchmark().endsWith(".open")) {
            browser().get("about:blank");
        }
    }

    @TearDown
    public void stop() throws IOException {
        browser().quit();
        Objects.requireNonNull(window).close();
        FileUtils.deleteDirectory(folder.toFile());
    }

    /** From a JVM that has not run the generator to the list on screen. */
    @Benchmark
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    public void start() throws IOException {
        window = new ConfigureWindow(Project.at(folder, List.of(SampleProject.runtime())), 0);
        showGlobals();
    }

    @Benchmark
    public void open() {
        showGlobals();
    }

    /** The work of a keystroke up to layout. It waits for no frame, which would hide the difference. */
    @Benchmark
    @OperationsPerInvocation(KEYSTROKES)
    public void filter() {
        expect("1 of ", """
                for (let i = 0; i < %d; i++) {
                  type(find("[type=search]"), "thing7()".slice(0, i %% 8 + 1));
                  await null;
                  document.body.offsetHeight;
                }
                return find(".total").textContent;""".formatted(KEYSTROKES));
    }

    /** From typing a name to its accessor's preview, with the pause that the page leaves for more typing. */
    @Benchmark
    public void edit() {
        String name = "edited" + edits++;
        expect(name + "()", """
                type(find(".panel textarea"), "%s");
                await until(() => find(".panel .preview").textContent.startsWith("%1$s"));
                await drawn();
                return find(".panel .preview").textContent;""".formatted(name));
    }

    private void showGlobals() {
        browser().get(Objects.requireNonNull(window).address().toString());
        expect(String.format(Locale.ROOT, "%,d entries", entries), """
                await until(() => find("[role=tab]"));
                [...document.querySelectorAll("[role=tab]")].find((tab) => tab.textContent.includes("Globals")).click();
                await drawn();
                return find(".row .preview") && find(".total").textContent;""");
    }

    private void expect(String start, String script) {
        Object shown = browser().executeScript(PRELUDE + "return (async () => {" + script + "})();");
        if (!String.valueOf(shown).startsWith(start)) {
            throw new IllegalStateException("The page shows " + shown + ", not " + start);
        }
    }

    private ChromeDriver browser() {
        return Objects.requireNonNull(browser);
    }
}
