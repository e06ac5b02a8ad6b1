package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.plan.NetworkNames;
import org.objectweb.asm.Type;

/** The runtime's classes that woven code calls. */
final class RuntimeTypes {
    static final Type BEHAVIOUR = Type.getObjectType("dev/scenewire/Behaviour");
    static final Type REPLY = Type.getObjectType(NetworkNames.REPLY);
    static final Type CODEC = Type.getObjectType("dev/scenewire/net/Codec");
    static final Type UPDATE_FAILURES = internal("UpdateFailures");
    static final Type ARGUMENTS = internal("schema/Arguments");
    static final Type CALL_ROUTER = internal("schema/CallRouter");
    static final Type CHANGE_TRACKER = internal("schema/ChangeTracker");
    static final Type CLASS_DESCRIPTOR = internal("schema/ClassDescriptor");
    static final Type VALUE_READER = internal("schema/ClassDescriptor$ValueReader");
    static final Type VALUE_WRITER = internal("schema/ClassDescriptor$ValueWriter");
    static final Type FIELD_PAGE = internal("schema/FieldPage");
    static final Type ROW_CURSOR = internal("schema/RowCursor");
    static final Type MEMBERS = internal("schema/Members");
    static final Type UNSHARED_COLLECTION = internal("schema/UnsharedCollection");
    static final Type SYNC_COLLECTION = internal("collection/SyncCollection");
    static final Type INPUT = internal("wire/Input");
    static final Type OUTPUT = internal("wire/Output");

    private RuntimeTypes() {}

    private static Type internal(String name) {
        return Type.getObjectType("dev/scenewire/internal/" + name);
    }
}
