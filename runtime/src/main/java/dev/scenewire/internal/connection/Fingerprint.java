package dev.scenewire.internal.connection;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Disconnect;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What two peers must have in common.
 *
 * @param members the signature of each synced field and call, under the name of each class that has it
 */
public record Fingerprint(String scene, long sceneHash, SortedMap<String, String> members, long membersHash) {
    private static final long FNV_OFFSET = 0xcbf29ce484222325L;
    private static final long FNV_PRIME = 0x100000001b3L;
    private static final int MOST_DIFFERENCES = 5;

    public static Fingerprint of(String scene, ByteBuffer baked, SortedMap<String, String> members) {
        StringBuilder text = new StringBuilder();
        members.forEach((name, signature) -> text.append(name + "\n" + signature + "\n"));
        return new Fingerprint(scene, hash(baked), members, hash(StandardCharsets.UTF_8.encode(text.toString())));
    }

    public void writeMembers(Output out) {
        out.writeCount(members.size());
        members.forEach((name, signature) -> {
            out.writeString(name);
            out.writeString(signature);
        });
    }

    /** Writes the scene's name and the two hashes. */
    public void write(Output out) {
        out.writeString(scene);
        out.writeFixed64(sceneHash);
        out.writeFixed64(membersHash);
    }

    /** Reads what a host has written of one of its scenes, and returns the same scene's here. */
    public static Fingerprint readMatching(Input in, Function<String, @Nullable Fingerprint> linked) {
        String scene = in.readString();
        Fingerprint own = linked.apply(scene);
        if (own == null) {
            throw new Violation(
                    Disconnect.Reason.MISMATCH,
                    "the host uses " + scene + ", and the client's project links no such scene");
        } else if (in.readFixed64() != own.sceneHash) {
            throw new Violation(Disconnect.Reason.MISMATCH, describeDifference(scene));
        } else if (in.readFixed64() != own.membersHash) {
            throw new Violation(
                    Disconnect.Reason.MISMATCH, "the synced members of " + scene + " differ from the host's");
        }
        return own;
    }

    /** For a reader that cannot ask for the members, as that of a replay. */
    public void writeWithMembers(Output out) {
        write(out);
        writeMembers(out);
    }

    /** Reads what {@link #writeWithMembers} wrote, and names the scene or the members that differ here. */
    public static void requireMatching(Input in, Function<String, @Nullable Fingerprint> linked) {
        String scene = in.readString();
        Fingerprint own = linked.apply(scene);
        if (own == null) {
            throw new Violation(
                    Disconnect.Reason.MISMATCH, "its host used " + scene + ", and this project links no such scene");
        }
        boolean sameScene = in.readFixed64() == own.sceneHash;
        if (in.readFixed64() != own.membersHash) {
            throw new Violation(
                    Disconnect.Reason.MISMATCH,
                    "the synced members of " + scene + " differ: " + own.differencesFrom(in));
        } else if (!sameScene) {
            throw new Violation(Disconnect.Reason.MISMATCH, describeDifference(scene));
        }
    }

    static String describeDifference(String scene) {
        return "the scene of " + scene + " or one of its prefabs differs from the host's";
    }

    /** Reads the host's members, and says how these differ. Numbers are mentioned only if nothing else explains it. */
    String differencesFrom(Input host) {
        SortedMap<String, String> missing = new TreeMap<>(members);
        List<String> found = new ArrayList<>();
        List<String> moved = new ArrayList<>();
        for (int left = host.readCount(); left > 0 && found.size() <= MOST_DIFFERENCES; left--) {
            String name = host.readString();
            String theirs = host.readString();
            String ours = missing.remove(name);
            if (ours == null) {
                found.add(name + " is only on the host");
            } else if (!unnumbered(ours).equals(unnumbered(theirs))) {
                found.add(name + " is " + unnumbered(theirs) + " on the host and " + unnumbered(ours) + " here");
            } else if (!ours.equals(theirs)) {
                moved.add(name + " is declared in another order");
            }
        }
        missing.keySet().forEach(name -> found.add(name + " is not on the host"));
        List<String> shown = found.isEmpty() ? moved : found;
        return shown.stream().limit(MOST_DIFFERENCES).collect(Collectors.joining("; "))
                + (shown.size() > MOST_DIFFERENCES ? "; and more" : "");
    }

    private static String unnumbered(String signature) {
        return signature.replaceAll(" #\\d+", "");
    }

    private static long hash(ByteBuffer bytes) {
        long hash = FNV_OFFSET;
        while (bytes.hasRemaining()) {
            hash = (hash ^ Byte.toUnsignedLong(bytes.get())) * FNV_PRIME;
        }
        return hash;
    }
}
