package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Violation;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/** The synced fields and calls of one concrete class, inherited ones included. */
final class Schema {
    final SyncedField[] fields;
    final RemoteCall[] calls;
    final Page[] pages;

    Schema(Members members) {
        fields = members.fields.toArray(new SyncedField[0]);
        calls = members.calls.toArray(new RemoteCall[0]);
        pages = new Page[Math.max(1, (fields.length + Long.SIZE - 1) / Long.SIZE)];
        Arrays.setAll(
                pages,
                page -> new Page(
                        Arrays.copyOfRange(fields, page * Long.SIZE, Math.min(fields.length, (page + 1) * Long.SIZE))));
    }

    RemoteCall readCall(Input in) {
        RemoteCall call = calls[in.readIndex(calls.length, "a call's number")];
        if (call.overridden) {
            throw Violation.malformed(call.name + " is overridden, and cannot be called by itself");
        }
        return call;
    }

    /** Up to 64 fields, so that any set of them is one {@code long}. */
    static final class Page {
        final SyncedField[] fields;
        final long all;
        final long fromOwner;
        final long ownerOnly;
        final long queried;
        final long collections;
        final long mutableItems;
        final long hooked;
        /** Those for which the host runs game code as a write arrives. */
        final long observed;

        final long plain;
        final long referring;
        final long unreliable;
        final long interpolated;

        final long timed;

        /** The interpolated fields, grouped by those that arrive together: by writer, and then by reliability. */
        final long[] tracks;

        Page(SyncedField[] fields) {
            this.fields = fields;
            all = mask(field -> true);
            fromOwner = mask(field -> field.fromOwner);
            ownerOnly = mask(field -> field.ownerOnly);
            queried = mask(field -> field.query);
            collections = mask(field -> field.collection != null);
            mutableItems = mask(SyncedField::hasMutableItems);
            hooked = mask(field -> field.hooked);
            observed = mask(field -> field.hooked || field.validated);
            plain = mask(field -> field.plain && !field.isTimed());
            referring = mask(field -> field.type.refers());
            unreliable = mask(field -> field.unreliable);
            interpolated = mask(field -> field.interpolated);
            timed = mask(SyncedField::isTimed);
            tracks = LongStream.of(
                            ~fromOwner & ~unreliable,
                            ~fromOwner & unreliable,
                            fromOwner & ~unreliable,
                            fromOwner & unreliable)
                    .map(group -> group & interpolated)
                    .filter(group -> group != 0)
                    .toArray();
        }

        /** The field of a mask's lowest bit. */
        SyncedField first(long mask) {
            return fields[Long.numberOfTrailingZeros(mask)];
        }

        SyncedField readField(Input in) {
            return fields[in.readIndex(fields.length, "a field's number")];
        }

        private long mask(Predicate<SyncedField> test) {
            return Arrays.stream(fields)
                    .filter(test)
                    .mapToLong(field -> field.bit)
                    .sum();
        }
    }
}
