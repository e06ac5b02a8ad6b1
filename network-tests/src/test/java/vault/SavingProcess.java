package vault;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletionStage;
import lab.VaultRoot;

/** A game that saves to the file in its first argument, and prints each round that has reached the disk. */
final class SavingProcess {
    private SavingProcess() {}

    static ProcessBuilder java(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }

    static byte[] ledgerOf(long round) {
        byte[] ledger = new byte[1 << 20];
        Arrays.fill(ledger, (byte) round);
        return ledger;
    }

    /** With a second argument it saves once, and exits without waiting or closing. */
    public static void main(String[] arguments) {
        Path file = Path.of(arguments[0]);
        VaultRoot root = VaultRoot.load(Files.exists(file) ? Worlds.SETTINGS.withRestore(file) : Worlds.SETTINGS);
        Strongroom room = root.strongroom();
        while (true) {
            room.ledger = ledgerOf(++room.digest);
            CompletionStage<Void> saving = root.world().save(file);
            if (arguments.length > 1) {
                System.exit(0);
            }
            saving.toCompletableFuture().join();
            System.out.println(room.digest);
        }
    }
}
