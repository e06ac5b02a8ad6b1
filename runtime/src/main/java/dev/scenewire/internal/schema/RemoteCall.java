package dev.scenewire.internal.schema;

import dev.scenewire.internal.wire.PrimitiveType;
import dev.scenewire.internal.wire.ValueType;
import dev.scenewire.net.Callers;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One {@code @Rpc} method of one class, in one world. */
public final class RemoteCall {
    /** Where a call runs. */
    public enum Kind {
        HOST,
        BROADCAST,
        OWNER
    }

    public final String name;
    public final int index;
    public final Kind kind;
    public final Callers callers;
    public final boolean unreliable;
    public final boolean allowNonFinite;

    final ClassDescriptor descriptor;
    final ValueType[] parameters;
    final boolean takesObjects;

    private final Arguments arguments;
    private @Nullable ValueType replyType;
    private boolean overridden;
    private long bytes;

    RemoteCall(
            ClassDescriptor descriptor,
            String name,
            int index,
            Kind kind,
            Callers callers,
            int flags,
            ValueType[] parameters) {
        this.descriptor = descriptor;
        this.name = name;
        this.index = index;
        this.kind = kind;
        this.callers = callers;
        this.parameters = parameters;
        unreliable = (flags & SyncedField.UNRELIABLE) != 0;
        allowNonFinite = (flags & SyncedField.NON_FINITE) != 0;
        boolean anyObject = false;
        for (ValueType parameter : parameters) {
            anyObject |= !(parameter instanceof PrimitiveType);
        }
        takesObjects = anyObject;
        arguments = new Arguments(this);
    }

    /** The caller has to {@linkplain Arguments#giveBack give them back}. */
    public Arguments borrowArguments() {
        return arguments.borrow();
    }

    /** Whether the method returns a reply. */
    public boolean isRequest() {
        return replyType != null;
    }

    /** For a request: the type of its answer. */
    public ValueType replyType() {
        return Objects.requireNonNull(replyType);
    }

    void setReplyType(ValueType type) {
        replyType = type;
    }

    public boolean isOverridden() {
        return overridden;
    }

    void markOverridden() {
        overridden = true;
    }

    /** An overridden call is reached only through {@code super}, which sends nothing. A host's still needs the host. */
    public boolean continuesHere(boolean onHost) {
        return overridden && (onHost || kind != Kind.HOST);
    }

    public boolean allowsClient(boolean isOwner) {
        return !overridden && (callers == Callers.ANYONE || (callers == Callers.OWNER && isOwner));
    }

    /** How many bytes of arguments this peer has encoded for sending. */
    public long bytes() {
        return bytes;
    }

    public void countBytes(int more) {
        bytes += more;
    }

    /** What two peers have to agree on. */
    String signature() {
        return "a call to " + kind + " by " + callers + " with " + Arrays.toString(parameters)
                + (replyType == null ? "" : " and a reply of " + replyType) + (unreliable ? " sent unreliably" : "");
    }
}
