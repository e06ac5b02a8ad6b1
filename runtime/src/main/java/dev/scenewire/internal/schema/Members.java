package dev.scenewire.internal.schema;

import dev.scenewire.SceneLoadException;
import dev.scenewire.internal.wire.ValueType;
import dev.scenewire.net.Callers;
import java.util.ArrayList;
import java.util.List;

/** Collects a class's synced fields and calls from woven code, ancestors first. */
public final class Members {
    final List<SyncedField> fields = new ArrayList<>();
    final List<RemoteCall> calls = new ArrayList<>();
    final List<ClassDescriptor> descriptors = new ArrayList<>();
    final String typeName;
    private String className = "";

    Members(String typeName) {
        this.typeName = typeName;
    }

    /** Members are numbered when a class is woven, so its ancestors must still have as many as they had then. */
    public void begin(String simpleName, int inheritedFields, int inheritedCalls, ClassDescriptor descriptor) {
        if (inheritedFields != fields.size() || inheritedCalls != calls.size()) {
            throw new SceneLoadException(
                    simpleName + " was built against an ancestor with other @Sync fields or @Rpc methods. Build it"
                            + " again with the libraries that it runs with.",
                    null);
        }
        className = simpleName;
        descriptors.add(descriptor);
    }

    public void field(String name, int flags, ValueType type) {
        fields.add(new SyncedField(declaring(), className + "." + name, fields.size(), flags, type));
    }

    /** For a predicted field or an input with a precision: gives the last field's type without the rounding. */
    public void exactType(ValueType type) {
        fields.get(fields.size() - 1).setExactType(type);
    }

    /** {@code overridden} is the number of the inherited call that this one overrides, or -1. */
    public void call(String name, String kind, String callers, int overridden, int flags, ValueType[] parameters) {
        if (overridden >= 0) {
            calls.get(overridden).markOverridden();
        }
        calls.add(new RemoteCall(
                declaring(),
                className + "." + name,
                calls.size(),
                RemoteCall.Kind.valueOf(kind),
                Callers.valueOf(callers),
                flags,
                parameters));
    }

    /** For a call that returns a reply: gives the type of the last call's answer. */
    public void replyType(ValueType type) {
        calls.get(calls.size() - 1).setReplyType(type);
    }

    private ClassDescriptor declaring() {
        return descriptors.get(descriptors.size() - 1);
    }
}
