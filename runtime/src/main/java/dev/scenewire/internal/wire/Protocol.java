package dev.scenewire.internal.wire;

/** The numbers of docs/protocol.md. */
public final class Protocol {
    public static final int MAGIC = 0x53575245;
    public static final int VERSION = 4;

    /** A host cuts what it sends into messages of this size, whatever its settings. */
    public static final int HOST_MESSAGE_BYTES = 16_384;

    /** The most that a client's message and one record in it add to a value or to a call's arguments. */
    public static final int FRAMING_BYTES = 40;

    /** No host's limit on a message is lower. */
    public static final int SMALLEST_MESSAGE_LIMIT = 1024;

    /** A message or a datagram uses up at least this much of a client's credit, so that tiny ones are paced too. */
    public static final int LEAST_MESSAGE_COST = 32;

    public static final int LONGEST_NAME = 64;
    public static final String WORLD_NAME_RULE = "use up to 64 ASCII letters, digits, '_' and '-'";
    public static final int MOST_CLIENTS = 65_535;
    public static final long LAST_ID = 1L << 60;
    public static final long LAST_STAMP = 1L << 52;

    /** No peer predicts or rewinds further than this. */
    public static final int LONGEST_HISTORY_SECONDS = 5;

    // Kinds of message.
    public static final int HELLO = 1;
    public static final int DATA = 2;
    public static final int PART = 3;
    public static final int BYE = 4;
    public static final int DATAGRAM = 5;
    public static final int PULSE = 6;
    public static final int CREDIT = 7;
    public static final int LEAVING = 8;
    public static final int CHANGING = 9;
    public static final int WAIT = 10;
    public static final int HELLO_AGAIN = 11;

    /** A datagram of records has the low bits of its scene's number in its kind, from this bit on. */
    public static final int SCENE_SHIFT = 4;

    // Records that a host sends.
    public static final int WELCOME = 1;
    public static final int JOINED = 2;
    public static final int LEFT = 3;
    public static final int SPAWN = 4;
    public static final int ABSENT = 5;
    public static final int DESPAWN = 6;
    public static final int OWNER = 7;
    public static final int STATE = 8;
    public static final int RESET = 9;
    public static final int RUN = 10;
    public static final int MEMORY = 11;
    public static final int TIME = 12;
    public static final int CLOCK = 13;
    public static final int TOKEN = 14;
    public static final int AWAY = 15;
    public static final int HIDE = 16;
    public static final int SHOW = 17;
    public static final int SPAWNS = 18;
    public static final int BOUNDARY = 19;
    public static final int STEPS = 20;
    public static final int PREDICTS = 21;
    public static final int PREDICTED = 22;
    public static final int TAKEOVER = 23;
    public static final int SPAWNED_AT = 24;
    public static final int DESPAWNED_AT = 25;
    public static final int LAST_STATE = 26;
    public static final int KEEP = 27;
    public static final int SCENE = 28;
    public static final int MISSED = 29;

    // Records that a client sends.
    public static final int WRITE = 32;
    public static final int REFRESH = 33;
    public static final int CALL = 34;
    public static final int REQUEST = 35;
    public static final int RELEASE = 36;
    public static final int STAMP = 37;
    public static final int SPENT = 38;
    public static final int OUTDATED = 39;
    public static final int INPUT = 40;
    public static final int DECLINE = 41;
    public static final int LOADED = 42;
    public static final int HOLDING = 43;

    // Records that either sends.
    public static final int ASK = 48;
    public static final int ANSWER = 49;
    public static final int TAKEN = 50;

    private Protocol() {}

    /** Such a name is safe in a path, a log and a label. The empty one is what a client asks for by default. */
    public static boolean isWorldName(String name) {
        return name.matches("[A-Za-z0-9_-]{0,64}");
    }

    /** The kind of a datagram of records, in the session's scene of this number. */
    public static int datagramKind(long scene) {
        return DATAGRAM | (int) (scene & 7) << SCENE_SHIFT;
    }

    public static boolean isDatagramKind(int kind) {
        return kind == datagramKind(kind >> SCENE_SHIFT);
    }
}
