package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IORunnable;

/** A watch on a thread of its own. */
final class RunningWatch implements AutoCloseable {
    final Generator generator;
    private final BlockingQueue<Outcome> outcomes = new LinkedBlockingQueue<>();
    private final Thread thread;

    RunningWatch(TestProject project) {
        generator = new Generator(project.project(), stage -> {});
        thread = new Thread(new FutureTask<>(() -> outcomes.add(generator.watch(outcomes::add))));
        thread.start();
    }

    Outcome next() throws InterruptedException {
        Outcome outcome = outcomes.poll(60, TimeUnit.SECONDS);
        assertThat(outcome).as("a rebuild").isNotNull();
        return outcome;
    }

    void assertIdle() throws InterruptedException {
        assertThat(outcomes.poll(1, TimeUnit.SECONDS)).isNull();
    }

    /** Makes edits that a slow machine cannot split into two bursts, and gives the one rebuild. */
    Outcome after(IORunnable edits) throws IOException, InterruptedException {
        Generator.Scope scope = generator.suppressAutomaticTriggers();
        edits.run();
        scope.close();
        return next();
    }

    @Override
    public void close() {
        thread.interrupt();
        assertThatCode(() -> thread.join(60_000)).doesNotThrowAnyException();
        assertThat(thread.isAlive()).as("an interrupt ends the watch").isFalse();
    }
}
