package vault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.Migration;
import dev.scenewire.SaveException;
import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import java.util.List;
import lab.VaultRoot;

/** What Jazzer calls. An input gets the right length and checksum, so that it reaches the readers behind them. */
public final class SaveFuzzTarget {
    /** A conversion, even one that does nothing, has the values read as those of an older game are. */
    private static final Migration CONVERTING = Migration.none()
            .convert("Teller", values -> {})
            .rename("Hall", "Porch")
            .drop("Porch", "Teller");

    private SaveFuzzTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        byte[] bytes = input.length < 16 ? input : Worlds.sealed(input);
        for (Migration migration : List.of(Migration.none(), CONVERTING)) {
            WorldSettings settings = Worlds.SETTINGS.withRethrow(false).withMigration(migration);
            try (World world = VaultRoot.load(settings.withRestore(bytes)).world()) {
                world.tick(0.05f);
                Worlds.restored(world.snapshot()).world().close();
            } catch (SaveException refusal) {
                check(refusal);
            }
            try (World world = VaultRoot.load(settings).world()) {
                restoreProduct(world, bytes);
            }
        }
    }

    private static void restoreProduct(World world, byte[] bytes) {
        List<String> before = Worlds.describe(world);
        try {
            world.restore(bytes, null);
        } catch (SaveException refusal) {
            check(refusal);
            assertThat(Worlds.describe(world)).isEqualTo(before);
        }
        world.tick(0.05f);
    }

    /** Any other cause is a fault that the reader has only caught. The codec's own refusal is the game's. */
    private static void check(SaveException refusal) {
        if (refusal.getCause() != null && !refusal.getMessage().startsWith("Cannot save Teller")) {
            throw refusal;
        }
    }
}
