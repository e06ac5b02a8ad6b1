package vault;

import dev.scenewire.Behaviour;
import dev.scenewire.Root;
import dev.scenewire.SceneObject;
import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.kit.Timer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import lab.VaultRoot;

/** Loads the vault, and describes a world through its public API, with no help from the code that saves it. */
final class Worlds {
    static final WorldSettings SETTINGS =
            WorldSettings.defaults().withRethrow(true).withoutMemoryFile();

    private Worlds() {}

    static VaultRoot fresh() {
        return VaultRoot.load(SETTINGS);
    }

    static VaultRoot restored(byte[] snapshot) {
        return VaultRoot.load(SETTINGS.withRestore(snapshot));
    }

    /** A world that has played by itself for this many ticks. */
    static VaultRoot played(long seed, int ticks) {
        VaultRoot root = fresh();
        root.strongroom().playing = true;
        root.strongroom().digest = seed;
        for (int i = 0; i < ticks; i++) {
            root.world().tick(1 / 60f);
        }
        return root;
    }

    static Teller teller(Root root, String path) {
        return root.world().find(path).get(Teller.class);
    }

    /** The bytes with the length and the checksum that make them pass for a save. */
    static byte[] sealed(byte[] save) {
        byte[] bytes = save.clone();
        ByteBuffer.wrap(bytes).putInt(8, bytes.length);
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, bytes.length - 4);
        ByteBuffer.wrap(bytes).putInt(bytes.length - 4, (int) crc.getValue());
        return bytes;
    }

    static List<String> describe(World world) {
        List<SceneObject> all = new ArrayList<>();
        world.objects().forEach(object -> collect(object, all));
        List<String> lines = new ArrayList<>();
        lines.add(world.time() + " " + world.network().time() + " "
                + world.network().step());
        for (SceneObject object : all) {
            lines.add(object.path() + " " + object.isActive());
            object.components().forEach(component -> lines.add(describe((Behaviour) component, all)));
        }
        return lines;
    }

    private static void collect(SceneObject object, List<SceneObject> all) {
        all.add(object);
        object.children().forEach(child -> collect(child, all));
    }

    private static String describe(Behaviour behaviour, List<SceneObject> all) {
        List<Object> values = new ArrayList<>(List.of(behaviour.isEnabled()));
        if (behaviour instanceof Strongroom room) {
            values.addAll(List.of(room.digest, room.mood.state(), room.mood.elapsed()));
            values.add(room.root().memory().get(Strongroom.LAST_DICE));
        } else if (behaviour instanceof Timer timer) {
            values.addAll(List.of(timer.remaining(), timer.isRunning(), timer.isFinished()));
        } else if (behaviour instanceof Teller it) {
            values.addAll(Arrays.asList(it.gold, it.x, it.stride, it.name, it.badges, it.dice, it.small, it.medium));
            values.addAll(Arrays.asList((int) it.letter, it.flag, it.share, it.secret, it.tally, it.history, it.moods));
            values.add(Arrays.deepToString(it.grid) + Arrays.toString(it.prices));
            values.add(numberOf(it.friend, all) + " " + all.indexOf(it.post));
            it.rivals.forEach(rival -> values.add(numberOf(rival, all)));
            it.receipts.forEach(receipt -> values.add(describe(receipt, all)));
            it.visits.forEach((place, receipt) -> {
                if (!place.isDestroyed()) {
                    values.add(all.indexOf(place) + describe(receipt, all));
                }
            });
        }
        return values.toString();
    }

    private static String describe(Teller.Receipt receipt, List<SceneObject> all) {
        return receipt.item() + receipt.price() + receipt.mood() + numberOf(receipt.payee(), all);
    }

    /** A reference to what is destroyed comes back as null, so both count as -1. */
    private static int numberOf(Teller teller, List<SceneObject> all) {
        return teller == null ? -1 : all.indexOf(teller.object());
    }
}
