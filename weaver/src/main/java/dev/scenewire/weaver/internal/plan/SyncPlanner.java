package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Annotations;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.JavaType;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Signature;
import dev.scenewire.weaver.internal.classes.WeaveException;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;

/** Plans a {@code @Sync} or {@code @PlayerInput} field, and refuses the options that do not suit it or each other. */
record SyncPlanner(Hierarchy hierarchy, Codecs codecs) {
    Shared plan(Member field, Use use, int number) {
        AnnotationNode sync = use.annotation();
        boolean collection = NetworkNames.isSyncedCollection(field);
        boolean query = Annotations.isSet(sync, "query");
        boolean fromOwner = Annotations.constant(sync, "from").orElse("HOST").equals("OWNER");
        Shared.Role role = roleOf(field, use, fromOwner);
        boolean rewound = Annotations.isSet(sync, "rewind");
        if (collection && (rewound || role != Shared.Role.STATE)) {
            throw misuse(
                    field,
                    "is a synced collection, which has no value for each step",
                    "make it a plain collection, and write a Codec for that");
        }
        double step = Annotations.element(sync, "precision", Double.class).orElse(0.0);
        Optional<Codecs.Codec> codec = chosenCodec(sync, hierarchy, codecs);
        WireTypes types = new WireTypes(hierarchy, codecs, field, codec);
        JavaType declared = Signature.of(field).type();
        WireType wire = collection ? types.ofCollection(declared, step) : types.of(declared, step);
        if (!Double.isFinite(step) || step < 0) {
            throw misuse(field, "has the precision " + step, "give a step above 0, such as 0.01");
        } else if (step != 0 && !types.holdRoundedNumbers()) {
            throw misuse(field, "has a precision, but no float or double that it could round", "remove the precision");
        } else if (codec.isPresent() && !types.useTheChosenCodec()) {
            String rule =
                    "names " + codec.get() + ", which carries " + codec.get().carried() + " and not " + declared;
            throw misuse(field, rule, "name a codec for its type, or none");
        }
        checkCollection(field, collection, query);
        return new Shared.Field(
                number,
                wire,
                collection,
                fromOwner,
                Annotations.isSet(sync, "ownerOnly"),
                query || types.holdMutableParts(),
                types.holdReferences(),
                isUnreliable(field, sync, types, collection)
                        || ((rewound || role == Shared.Role.PREDICTED) && Annotations.isSet(sync, "interpolate")),
                Annotations.isSet(sync, "allowNonFinite"),
                smoothingOf(field, sync, types, collection),
                validatorOf(field, sync, fromOwner || role.isInput()),
                role,
                rewound,
                step == 0 || role == Shared.Role.STATE ? Optional.empty() : Optional.of(types.of(declared, 0)));
    }

    static Optional<Codecs.Codec> chosenCodec(AnnotationNode sync, Hierarchy hierarchy, Codecs codecs) {
        return Annotations.element(sync, "codec", Type.class)
                .map(Type::getInternalName)
                .filter(name -> !name.equals(NetworkNames.CODEC))
                .flatMap(hierarchy::find)
                .map(codecs::codecOf);
    }

    private static Shared.Role roleOf(Member field, Use use, boolean fromOwner) {
        if (use.type().equals(NetworkNames.PLAYER_INPUT)) {
            return Annotations.isSet(use.annotation(), "pulse") ? Shared.Role.PULSE : Shared.Role.INPUT;
        } else if (!Annotations.isSet(use.annotation(), "predict")) {
            return Shared.Role.STATE;
        } else if (fromOwner) {
            throw misuse(
                    field,
                    "has 'predict', but its owner decides it and so has nothing to predict",
                    "remove 'from = From.OWNER' to let the host decide, or remove 'predict'");
        }
        return Shared.Role.PREDICTED;
    }

    private static boolean isUnreliable(Member field, AnnotationNode sync, WireTypes types, boolean collection) {
        boolean unreliable = Annotations.isSet(sync, "unreliable");
        if (unreliable && collection) {
            throw misuse(
                    field,
                    "is 'unreliable', but a synced collection needs every one of its changes",
                    "remove 'unreliable'");
        } else if (unreliable && types.holdReferences()) {
            throw misuse(
                    field,
                    "is 'unreliable' and holds a reference, which could overtake what it refers to",
                    "give the reference a field of its own, without 'unreliable'");
        }
        return unreliable;
    }

    private static Shared.Smoothing smoothingOf(
            Member field, AnnotationNode sync, WireTypes types, boolean collection) {
        String angle = Annotations.constant(sync, "angle").orElse("NONE");
        boolean isAngle = !angle.equals("NONE");
        if (!Annotations.isSet(sync, "interpolate")) {
            if (isAngle) {
                throw misuse(field, "has an 'angle', which only interpolation heeds", "add 'interpolate = true'");
            }
            return Shared.Smoothing.NONE;
        } else if (collection) {
            throw misuse(
                    field,
                    "has 'interpolate', but a synced collection has no values in between",
                    "remove 'interpolate'");
        } else if (!types.holdBlendedParts()) {
            throw misuse(
                    field,
                    "has 'interpolate', but nothing in it can move smoothly",
                    types.roughCodec()
                            .map(codec -> "let " + codec + " implement SmoothCodec<" + codec.carried() + ">")
                            .orElse("make it a float or a double, or remove 'interpolate'"));
        } else if (types.holdReferences()) {
            throw misuse(
                    field,
                    "has 'interpolate' and holds a reference",
                    "give the reference a field of its own, without 'interpolate'");
        } else if (isAngle && field.type().getSort() == Type.OBJECT) {
            throw misuse(
                    field,
                    "has an 'angle', but is no float or double",
                    "give the angle a field of its own, or turn it in a SmoothCodec");
        }
        return isAngle ? Shared.Smoothing.valueOf(angle) : Shared.Smoothing.LINEAR;
    }

    private static void checkCollection(Member field, boolean collection, boolean query) {
        if (collection && !field.is(Opcodes.ACC_FINAL)) {
            throw misuse(field, "is a synced collection, which is changed and never replaced", "make it final");
        } else if (collection && query) {
            throw misuse(field, "has 'query', but a synced collection notices its own changes", "remove 'query'");
        }
    }

    private Optional<Callee> validatorOf(Member field, AnnotationNode sync, boolean fromOwner) {
        Optional<String> name =
                Annotations.element(sync, "validate", String.class).filter(given -> !given.isEmpty());
        if (name.isPresent() && !fromOwner) {
            throw misuse(
                    field,
                    "has a validator, but only an owner's writes are validated",
                    Annotations.isSet(sync, "predict")
                            ? "move 'validate' to the @PlayerInput that drives it"
                            : "add 'from = From.OWNER', or remove 'validate'");
        }
        return name.map(given -> Callbacks.validatorOf(given, field, hierarchy));
    }

    private static WeaveException misuse(Member field, String rule, String fix) {
        return new WeaveException(NetworkNames.describe(field) + " " + rule, fix);
    }
}
