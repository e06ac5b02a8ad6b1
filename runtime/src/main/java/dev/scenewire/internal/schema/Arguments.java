package dev.scenewire.internal.schema;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.reply.Requester;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PrimitiveType;
import dev.scenewire.internal.wire.ValueSnapshot;
import dev.scenewire.internal.wire.ValueSnapshots;
import dev.scenewire.internal.wire.ValueType;
import dev.scenewire.net.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The arguments of one call on its way, by position. Instances are reused, so a call allocates nothing. */
public final class Arguments {
    private final RemoteCall call;
    private final long[] bits;
    private final @Nullable Object[] values;
    private @Nullable Requester requester;
    private @Nullable Reply<?> reply;
    private boolean borrowed;

    /** For when the call is made again while this one is still in use. */
    private @Nullable Arguments next;

    public Arguments(RemoteCall call) {
        this.call = call;
        bits = new long[call.parameters.length];
        values = new Object[call.takesObjects ? bits.length : 0];
    }

    /** This or, if it is in use, another for the same call. */
    Arguments borrow() {
        Arguments free = this;
        while (free.borrowed) {
            if (free.next == null) {
                free.next = new Arguments(call);
            }
            free = free.next;
        }
        free.borrowed = true;
        return free;
    }

    /** Ends this use, and lets go of the objects among the arguments. A request that nothing has taken on has no target. */
    public void giveBack() {
        borrowed = false;
        for (int i = 0; i < values.length; i++) {
            values[i] = null;
        }
        refuse(Reply.Reason.OBJECT_GONE, "the object is destroyed or hidden");
    }

    public RemoteCall call() {
        return call;
    }

    public long bits(int position) {
        return bits[position];
    }

    public void setBits(int position, long value) {
        bits[position] = value;
    }

    public @Nullable Object value(int position) {
        return values[position];
    }

    public void setValue(int position, @Nullable Object value) {
        values[position] = value;
    }

    /** For a request: says who waits for its answer. */
    public void setRequester(@Nullable Requester waiting) {
        requester = waiting;
    }

    /** For a request. The caller then owes the requester an answer. */
    public Requester takeRequester() {
        Requester taken = Objects.requireNonNull(requester);
        requester = null;
        return taken;
    }

    /** Fails a request that nothing has taken on. For any other call, it does nothing. */
    public void refuse(Reply.Reason reason, String detail) {
        if (requester != null) {
            takeRequester().fail(reason, detail);
        }
    }

    /** For woven code: takes what a request's body has returned. */
    public void setReply(@Nullable Reply<?> returned) {
        reply = returned;
    }

    /** What a request's body returned when it was last run with these. */
    public @Nullable Reply<?> takeReply() {
        Reply<?> taken = reply;
        reply = null;
        return taken;
    }

    /** For woven code: writes an argument whose {@link ValueType} does the encoding. */
    public void writeValue(int position, Output out) {
        call.parameters[position].write(out, values[position]);
    }

    /** For woven code: reads an argument whose {@link ValueType} does the decoding. */
    public void readValue(int position, Input in) {
        values[position] = call.parameters[position].read(in);
    }

    /** Writes all of them, and returns their size. */
    public int write(Output out) {
        int start = out.size();

        call.descriptor.writeArguments(this, call.index, out);
        return out.size() - start;
    }

    public void read(Input in) {
        call.descriptor.readArguments(this, call.index, in);
    }

    /** Runs the call's body on this peer. */
    public void invokeOn(Behaviour behaviour) {
        call.descriptor.invoke(behaviour, call.index, this);
    }

    /** A copy of each argument, which later changes in place do not reach. */
    public List<ValueSnapshot> capture(ValueSnapshots snapshots) {
        List<ValueSnapshot> captured = new ArrayList<>();
        for (int i = 0; i < call.parameters.length; i++) {
            ValueType type = call.parameters[i];
            captured.add(
                    snapshots.take(type, type instanceof PrimitiveType primitive ? primitive.box(bits[i]) : values[i]));
        }
        return captured;
    }

    /** Fills these in from what {@link #capture} gave. */
    public Arguments restore(List<ValueSnapshot> captured) {
        for (int i = 0; i < call.parameters.length; i++) {
            Object value = captured.get(i).restore(call.parameters[i]);
            if (call.parameters[i] instanceof PrimitiveType primitive) {
                setBits(i, primitive.unbox(value));
            } else {
                setValue(i, value);
            }
        }
        return this;
    }
}
