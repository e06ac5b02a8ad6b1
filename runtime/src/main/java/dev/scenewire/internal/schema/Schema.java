package dev.scenewire.internal.schema;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Violation;
import java.util.Arrays;

/** The synced fields and calls of one concrete class, inherited ones included. */
public final class Schema {
    /** Its place among its catalog's schemas. */
    public final int number;

    public final SyncedField[] fields;
    public final RemoteCall[] calls;

    /** There is always one, which also takes the calls. */
    public final FieldPage[] pages;

    public final FieldGroup predicted;
    public final FieldGroup inputs;

    private final ClassDescriptor[] descriptors;

    Schema(int number, Members members) {
        this.number = number;
        fields = members.fields.toArray(new SyncedField[0]);
        calls = members.calls.toArray(new RemoteCall[0]);
        descriptors = members.descriptors.toArray(new ClassDescriptor[0]);
        predicted = new FieldGroup(fields, false);
        inputs = new FieldGroup(fields, true);
        pages = new FieldPage[Math.max(1, (fields.length + Long.SIZE - 1) / Long.SIZE)];
        for (int page = 0; page < pages.length; page++) {
            int end = Math.min(fields.length, (page + 1) * Long.SIZE);
            ClassDescriptor last = end == 0 ? descriptors[0] : fields[end - 1].descriptor;
            pages[page] = new FieldPage(page, Arrays.copyOfRange(fields, page * Long.SIZE, end), last);
        }
    }

    /** For a class with no synced members. */
    public static Schema empty() {
        Members none = new Members("");
        none.begin("", 0, 0, new ClassDescriptor() {
            @Override
            public void bind(Behaviour behaviour, ChangeTracker tracker, int handle) {}
        });
        return new Schema(-1, none);
    }

    /** Tells a behaviour where to report its writes. */
    public void bind(Behaviour behaviour, ChangeTracker tracker, int handle) {
        for (ClassDescriptor descriptor : descriptors) {
            descriptor.bind(behaviour, tracker, handle);
        }
    }

    public RemoteCall readCall(Input in) {
        return requireCall(in.readIndex(calls.length, "a call's number"));
    }

    /** For a number that another peer has sent, and that is in range. */
    public RemoteCall requireCall(int number) {
        RemoteCall call = calls[number];
        if (call.isOverridden()) {
            throw Violation.malformed(call.name + " is overridden, and cannot be called by itself");
        }
        return call;
    }
}
