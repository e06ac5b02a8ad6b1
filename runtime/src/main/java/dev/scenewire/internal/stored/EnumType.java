package dev.scenewire.internal.stored;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An enum. Its shape names the constants, so they may change places. */
final class EnumType extends SavedType {
    private final Enum<?>[] constants;
    private final Map<String, Enum<?>> byName = new HashMap<>();

    EnumType(String name, Enum<?>[] constants, List<Names> renamed) {
        super(new Shape(
                Shape.Kind.ENUM, name, Arrays.stream(constants).map(Enum::name).toList(), List.of()));
        this.constants = constants;
        for (Enum<?> constant : constants) {
            byName.put(constant.name(), constant);
        }
        for (Names names : renamed) {
            Enum<?> constant = Objects.requireNonNull(byName.get(names.present()));
            names.former().forEach(former -> byName.putIfAbsent(former, constant));
        }
    }

    @Override
    void write(SaveOutput out, @Nullable Object value) {
        out.values().writeConstant((Enum<?>) value);
    }

    @Override
    @Nullable
    Object read(SaveInput in) {
        int code = in.values.readIndex(constants.length + 1, "the code of an enum constant");
        return code == 0 ? null : constants[code - 1];
    }

    @Override
    Object adapt(Object plain, @Nullable Object present, Mismatches mismatches) {
        if (plain instanceof Enum<?> constant && constant.equals(byName.get(constant.name()))) {
            return constant;
        } else if (!(plain instanceof String)) {
            return refuse(plain, mismatches);
        }
        String name = (String) plain;
        // A saved String may hold a dot, and is then no constant's name.
        Enum<?> constant = name.contains(".") ? null : mismatches.rules.followMember(shape.name(), name, byName::get);
        if (constant == null) {
            mismatches.report(shape.name() + "." + name, "the enum has no such constant");
            return Absent.VALUE;
        }
        return constant;
    }
}
