package dev.scenewire.benchmarks.load;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.scenewire.benchmarks.measure.Programs;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A peer in a JVM of its own, as the driver sees it. */
final class PeerProcess<P extends Peer> implements AutoCloseable {
    private static final int ANSWER_SECONDS = 120;
    private static final int EXIT_SECONDS = 5;

    private final String name;
    private final Process process;
    private final BufferedWriter requests;
    private final BufferedReader answers;

    PeerProcess(Class<P> type, List<String> jvmOptions) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Programs.ofThisJdk("java"));
        command.addAll(jvmOptions);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), PeerMain.class.getName(), type.getName()));
        name = type.getSimpleName();
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        requests = process.outputWriter(US_ASCII);
        answers = process.inputReader(US_ASCII);
    }

    @SuppressWarnings("unchecked")
    <R> R ask(Request<P, R> request) {
        CompletableFuture<Void> watchdog = CompletableFuture.runAsync(
                process::destroyForcibly, CompletableFuture.delayedExecutor(ANSWER_SECONDS, TimeUnit.SECONDS));
        try {
            requests.write(Envelope.seal(request));
            requests.newLine();
            requests.flush();
            return (R) Envelope.open(nextAnswer());
        } catch (IOException | ClassNotFoundException failure) {
            throw new LoadFailure(
                    "The " + name + " process has failed as shown above, or was silent for " + ANSWER_SECONDS + " s",
                    failure);
        } finally {
            watchdog.cancel(false);
        }
    }

    void tell(Request.Order<P> order) {
        ask(peer -> {
            order.giveTo(peer);
            return true;
        });
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit()
                .completeOnTimeout(process, EXIT_SECONDS, TimeUnit.SECONDS)
                .join();
        process.destroyForcibly().onExit().join();
    }

    private String nextAnswer() throws IOException {
        for (String line = answers.readLine(); line != null; line = answers.readLine()) {
            if (Envelope.isOne(line)) {
                return line;
            }
            System.err.println(line);
        }
        throw new IOException("its output has ended");
    }
}
