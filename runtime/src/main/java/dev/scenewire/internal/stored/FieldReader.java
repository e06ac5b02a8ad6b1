package dev.scenewire.internal.stored;

import dev.scenewire.internal.wire.Violation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** Reads the behaviours that were saved with one class into those of one of today's classes. */
public final class FieldReader implements FieldSource {
    /** Containers that are filled only once every behaviour of a save has its other values. */
    public static final class LateFills {
        private final List<Runnable> referring = new ArrayList<>();
        private final List<Runnable> compared = new ArrayList<>();

        /** Fills now or later: hashing a behaviour may read its fields, and a comparator may read other containers. */
        private void schedule(Object target, boolean refers, Runnable fill) {
            if (hasComparator(target) || (refers && isSorted(target))) {
                compared.add(fill);
            } else if (refers) {
                referring.add(fill);
            } else {
                fill.run();
            }
        }

        public void run() {
            referring.forEach(Runnable::run);
            compared.forEach(Runnable::run);
        }

        private static boolean isSorted(Object target) {
            return target instanceof SortedSet || target instanceof SortedMap || target instanceof PriorityQueue;
        }

        private static boolean hasComparator(Object target) {
            return (target instanceof SortedSet<?> set && set.comparator() != null)
                    || (target instanceof SortedMap<?, ?> map && map.comparator() != null)
                    || (target instanceof PriorityQueue<?> queue && queue.comparator() != null);
        }
    }

    private final ClassShape saved;
    private final SavedClass present;
    private final Member[] fields;
    private final SaveInput in;
    private final Mismatches mismatches;
    private final double clockShift;
    private final LateFills lateFills;

    /** Whether the class is as it was saved, so that its values can be read straight into the fields. */
    private final boolean unchanged;

    /** Each saved field under the key that a migration and today's fields know it by. */
    private final Map<String, ClassShape.Field> savedByKey = new LinkedHashMap<>();

    private final Set<String> classNames;
    private @Nullable Object[] plainValues = {};
    private int next;

    /** Moments move by {@code clockShift}, which is how far this world's clock is ahead of the one that was saved. */
    public FieldReader(ClassShape saved, SavedClass present, SaveInput in, double clockShift, LateFills lateFills) {
        this.saved = saved;
        this.present = present;
        this.in = in;
        this.clockShift = clockShift;
        this.lateFills = lateFills;
        fields = present.fieldArray;
        mismatches = in.mismatches;
        classNames = new HashSet<>(present.classNames);
        classNames.add(saved.name());
        saved.fields().forEach(field -> classNames.add(field.owner()));
        unchanged = isUnchanged();
        if (!unchanged) {
            nameSavedFields();
        }
    }

    private boolean isUnchanged() {
        boolean same = saved.fields().size() == fields.length;
        for (int i = 0; same && i < fields.length; i++) {
            ClassShape.Field field = saved.fields().get(i);
            same = field.name().equals(fields[i].name()) && fields[i].type().matches(field.shape(), mismatches.rules);
        }
        return same && classNames.stream().noneMatch(mismatches.rules::converts);
    }

    /** Where a class and its ancestor have fields of one name, each goes to the one that its own class declares. */
    private void nameSavedFields() {
        Map<String, String> keys = new HashMap<>();
        present.fields.forEach(field -> keys.put(field.owner() + "." + field.name(), field.key()));
        Set<String> taken = new HashSet<>();
        for (ClassShape.Field field : saved.fields()) {
            taken.add(keys.getOrDefault(field.owner() + "." + field.name(), ""));
        }
        for (ClassShape.Field field : saved.fields()) {
            String qualified = field.owner() + "." + field.name();
            String key = keys.get(qualified);
            key = key != null ? key : taken.add(field.name()) ? field.name() : qualified;
            if (savedByKey.put(key, field) != null) {
                throw Violation.malformed("the field " + qualified + " is there twice");
            }
        }
    }

    /** Call this before a behaviour asks for its fields. */
    public void begin() {
        next = 0;
        if (unchanged) {
            return;
        }
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        savedByKey.forEach((key, field) -> {
            values.put(key, PlainValues.read(field.shape(), in));
            isRefused(field.owner(), field.name());
        });
        if (!Member.convert(classNames, values, mismatches)) {
            values.clear();
        }
        plainValues = Member.claim(present.fields, values, this::ownerOf, mismatches.rules);
        for (String key : values.keySet()) {
            String name = MigrationRules.simpleName(key);
            if (!present.leftOut.contains(name)) {
                mismatches.reportMember(ownerOf(key), present.name, name, "there is no such saved field");
            }
        }
    }

    private String ownerOf(String key) {
        ClassShape.Field field = savedByKey.get(key);
        return field == null ? present.name : field.owner();
    }

    @Override
    public long nextBits(long current) {
        Member field = fields[next];
        PrimitiveType type = (PrimitiveType) field.type();
        long bits;
        if (unchanged) {
            next++;
            bits = PrimitiveType.readBits(type.kind, in.values);
        } else {
            Object value = take(field, null);
            if (value == null || value == SavedType.Absent.VALUE) {
                return current;
            }
            bits = type.unbox(value);
        }
        return field.isMoment() && clockShift != 0
                ? Double.doubleToRawLongBits(Double.longBitsToDouble(bits) + clockShift)
                : bits;
    }

    @Override
    public @Nullable Object nextValue(@Nullable Object current) {
        Member field = fields[next];
        Object value = take(field, current);
        if (value == SavedType.Absent.VALUE) {
            return current;
        } else if (!(field.type() instanceof ContainerType)) {
            return value;
        }
        ContainerType type = (ContainerType) field.type();
        Object target = field.isFinal() ? current : value == null ? null : type.emptySorted(current);
        if (target == null && field.isFinal() && value != null) {
            mismatches.reportMember(field.owner(), present.name, field.name(), "the field is final and null");
        } else if (target != null) {
            lateFills.schedule(target, type.refers, () -> fill(field, target, value));
        }
        return target == null ? value : target;
    }

    private @Nullable Object take(Member field, @Nullable Object current) {
        int index = next++;
        Object value;
        if (unchanged) {
            value = field.type().read(in);
        } else if (plainValues[index] == SavedType.Absent.VALUE) {
            return SavedType.Absent.VALUE;
        } else {
            value = field.type().adaptNullable(plainValues[index], current, mismatches);
        }
        return isRefused(field.owner(), field.name()) ? SavedType.Absent.VALUE : value;
    }

    private boolean isRefused(String owner, String name) {
        String refusal = mismatches.takeRefusal();
        if (refusal != null) {
            mismatches.reportMember(owner, present.name, name, refusal);
        }
        return refusal != null;
    }

    private void fill(Member field, Object target, @Nullable Object contents) {
        try {
            ((ContainerType) field.type()).fill(target, contents);
        } catch (RuntimeException refusal) {
            if (refusal instanceof UnsupportedOperationException && target.equals(contents)) {
                return;
            }
            String why = "what the field holds refuses the saved items: " + refusal;
            mismatches.reportMember(field.owner(), present.name, field.name(), why);
        }
    }
}
