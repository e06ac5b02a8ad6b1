package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Annotations;
import dev.scenewire.weaver.internal.classes.Member;
import java.util.Map;
import java.util.Set;

/** The internal names of the runtime's network classes. */
public final class NetworkNames {
    public static final String VALUE_TYPES = "dev/scenewire/internal/wire/ValueTypes";
    public static final String SAVED_TYPES = "dev/scenewire/internal/stored/SavedTypes";
    static final String COLLECTION_TYPE = "dev/scenewire/internal/collection/CollectionType";
    static final String BEHAVIOUR = "dev/scenewire/Behaviour";
    static final String SYNC = "dev/scenewire/net/Sync";
    static final String PLAYER_INPUT = "dev/scenewire/net/PlayerInput";
    static final String RPC = "dev/scenewire/net/Rpc$";
    public static final String REPLY = "dev/scenewire/net/Reply";
    static final String CODEC = "dev/scenewire/net/Codec";
    static final String SMOOTH_CODEC = "dev/scenewire/net/SmoothCodec";
    static final Set<String> REFERENCES = Set.of("dev/scenewire/SceneObject", "dev/scenewire/net/Player");

    /** Each synced collection with its factory in {@link #COLLECTION_TYPE}. */
    static final Map<String, String> COLLECTIONS = Map.of(
            "dev/scenewire/net/SyncList", "list",
            "dev/scenewire/net/SyncSet", "set",
            "dev/scenewire/net/SyncMap", "map");

    private NetworkNames() {}

    static boolean isNetworked(String annotation) {
        return marksField(annotation) || annotation.startsWith(RPC);
    }

    static boolean marksField(String annotation) {
        return annotation.equals(SYNC) || annotation.equals(PLAYER_INPUT);
    }

    /** A networked field with its annotation, for messages. */
    static String describe(Member field) {
        return "the " + annotationOf(field) + " field " + field;
    }

    static String annotationOf(Member field) {
        return Annotations.find(field.invisible(), "L" + PLAYER_INPUT + ";").isPresent() ? "@PlayerInput" : "@Sync";
    }

    public static boolean isNetworked(Member member) {
        return Annotations.in(member.invisible()).map(Annotations::typeOf).anyMatch(NetworkNames::isNetworked);
    }

    /** Whether it is an input or a predicted field. */
    public static boolean isSimulated(Member member) {
        return Annotations.find(member.invisible(), "L" + PLAYER_INPUT + ";").isPresent()
                || Annotations.find(member.invisible(), "L" + SYNC + ";")
                        .filter(sync -> Annotations.isSet(sync, "predict"))
                        .isPresent();
    }

    public static boolean isSyncedCollection(Member member) {
        return member.isField() && COLLECTIONS.containsKey(member.type().getInternalName()) && isNetworked(member);
    }
}
