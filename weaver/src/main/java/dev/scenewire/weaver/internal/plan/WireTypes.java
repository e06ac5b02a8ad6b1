package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Access;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.Inference;
import dev.scenewire.weaver.internal.classes.JavaType;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Primitives;
import dev.scenewire.weaver.internal.classes.Signature;
import dev.scenewire.weaver.internal.classes.WeaveException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Works out how the types of one member travel, and notes what they hold. A type that cannot is an error. */
final class WireTypes {
    private static final String LIST = "java/util/List";
    private static final String SET = "java/util/Set";
    private static final String MAP = "java/util/Map";
    private static final String COLLECTION = "java/util/Collection";

    private final Hierarchy hierarchy;
    private final Codecs codecs;
    private final Member member;
    private final Optional<Codecs.Codec> chosen;
    private final Set<String> openRecords = new HashSet<>();

    /** What messages call the member, where its types are for a save. Only a save holds plain collections and arrays. */
    private @Nullable String saved;

    private int depth;
    private boolean mutable;
    private boolean references;
    private boolean rounded;
    private boolean blends;
    private Codecs.@Nullable Codec roughCodec;
    private boolean chosenUsed;
    private boolean inKey;

    WireTypes(Hierarchy hierarchy, Codecs codecs, Member member, Optional<Codecs.Codec> chosen) {
        this.hierarchy = hierarchy;
        this.codecs = codecs;
        this.member = member;
        this.chosen = chosen;
    }

    static WireTypes forSaving(
            Hierarchy hierarchy, Codecs codecs, Member member, Optional<Codecs.Codec> chosen, String subject) {
        WireTypes types = new WireTypes(hierarchy, codecs, member, chosen);
        types.saved = subject;
        return types;
    }

    /** Whether some part may change in place. */
    boolean holdMutableParts() {
        return mutable;
    }

    boolean holdReferences() {
        return references;
    }

    boolean holdRoundedNumbers() {
        return rounded;
    }

    /** Whether some part can be interpolated. */
    boolean holdBlendedParts() {
        return blends;
    }

    /** A codec that was met and cannot blend. */
    Optional<Codecs.Codec> roughCodec() {
        return Optional.ofNullable(roughCodec);
    }

    boolean useTheChosenCodec() {
        return chosenUsed;
    }

    /** Keys are never rounded, or two could become one. */
    WireType ofCollection(JavaType type, double step) {
        String factory = Objects.requireNonNull(NetworkNames.COLLECTIONS.get(type.name()));
        if (type.parts().isEmpty()) {
            throw refused(type, "has no type arguments", "give them, as in SyncList<String>");
        }
        List<WireType> parts = new ArrayList<>();
        for (JavaType part : type.parts()) {
            inKey = parts.isEmpty() && !factory.equals("list");
            parts.add(of(part, inKey ? 0 : step));
        }
        return new WireType.Built(NetworkNames.COLLECTION_TYPE, factory, parts);
    }

    WireType of(JavaType type, double step) {
        if (type.is(JavaType.Kind.PRIMITIVE)) {
            return primitive(Type.getType(type.name()), step);
        } else if (chosen.isPresent() && chosen.get().carries(type)) {
            chosenUsed = true;
            return coded(type, chosen.get());
        } else if (type.equals(JavaType.named("java/lang/String"))) {
            return built("string");
        } else if (type.is(JavaType.Kind.CLASS) && Primitives.inBox(type.name()).isPresent()) {
            return built("boxed", primitive(Primitives.inBox(type.name()).orElseThrow(), step));
        }
        List<Codecs.Codec> found = codecs.carrying(type);
        if (found.size() > 1) {
            String otherwise = hierarchy.isOwn(found.get(0).type().name)
                    ? "keep one"
                    : "give this module a codec of its own for it";
            throw refused(
                    type,
                    "has several codecs, " + found,
                    member.isField() && saved == null
                            ? "choose one with " + NetworkNames.annotationOf(member) + "(codec = ...)"
                            : otherwise);
        }
        depth++;
        WireType planned = found.isEmpty() ? withoutCodec(type, step) : coded(type, found.get(0));
        depth--;
        return planned;
    }

    /** A field that is final keeps its instance, which may then be of any class. */
    private WireType container(JavaType type) {
        if (type.is(JavaType.Kind.ARRAY)) {
            WireType item = of(type.part(), 0);
            return new WireType.Array(erased(type.part()), item);
        }
        boolean map = isA(type, MAP);
        String factory = map ? "map" : isA(type, SET) ? "set" : "list";
        String made = map ? "LinkedHashMap" : isA(type, SET) ? "LinkedHashSet" : "ArrayList";
        List<JavaType> arguments = Inference.asSupertype(type, map ? MAP : COLLECTION, hierarchy)
                .map(JavaType::parts)
                .orElse(List.of());
        if (arguments.isEmpty()) {
            throw refused(type, "has no type arguments", "give them, as in List<String>");
        } else if (!hierarchy.isSubtype("java/util/" + made, type.name())
                && !(depth == 1 && member.is(Opcodes.ACC_FINAL))) {
            throw refused(
                    type,
                    "a save cannot make",
                    "declare it as a List, Set or Map, or as a final field's own type, which is filled in place");
        }
        boolean outerKey = inKey;
        List<WireType> parts = new ArrayList<>();
        for (JavaType argument : arguments) {
            inKey = outerKey || (parts.isEmpty() && !factory.equals("list"));
            parts.add(of(argument, 0));
        }
        inKey = outerKey;
        return new WireType.Built(NetworkNames.SAVED_TYPES, factory, parts);
    }

    private static Type erased(JavaType type) {
        return switch (type.kind()) {
            case PRIMITIVE -> Type.getType(type.name());
            case ARRAY -> Type.getType("[" + erased(type.part()).getDescriptor());
            default -> Type.getObjectType(type.name());
        };
    }

    private WireType withoutCodec(JavaType type, double step) {
        if (saved != null && isContainer(type) && !isOwnValue(type)) {
            return container(type);
        } else if (!member.isField()
                && type.is(JavaType.Kind.ARRAY)
                && type.part().name().equals("B")) {
            return built("bytes");
        } else if (!type.is(JavaType.Kind.CLASS)) {
            throw unsupported(type);
        } else if (!member.isField()
                && type.name().equals(LIST)
                && !type.parts().isEmpty()) {
            return built("list", of(type.parts().get(0), step));
        }
        ClassNode declared = accessible(type);
        if ((declared.access & Opcodes.ACC_ENUM) != 0) {
            return new WireType.Constants(
                    declared.name,
                    Member.allOf(declared)
                            .filter(each -> each.isField() && each.is(Opcodes.ACC_ENUM))
                            .filter(each -> !FormerNames.of(each).isEmpty())
                            .toList());
        } else if ("java/lang/Record".equals(declared.superName)) {
            return components(type, declared, step);
        } else if (NetworkNames.REFERENCES.contains(declared.name)
                || hierarchy.isSubtype(declared.name, NetworkNames.BEHAVIOUR)) {
            references = true;
            return new WireType.Reference(declared.name);
        }
        throw unsupported(type);
    }

    private WireType primitive(Type type, double step) {
        boolean fractional = type.getSort() == Type.FLOAT || type.getSort() == Type.DOUBLE;
        rounded |= fractional && step != 0;
        blends |= fractional;
        return new WireType.Primitive(type, fractional ? step : 0);
    }

    private WireType components(JavaType type, ClassNode record, double step) {
        if (!openRecords.add(record.name)) {
            throw refused(type, "contains itself", "give it a class that implements Codec<" + type + ">");
        }
        List<Member> fields = Member.allOf(record)
                .filter(each -> each.isField() && !each.isStatic())
                .toList();
        String canonical = fields.stream().map(Member::descriptor).collect(Collectors.joining("", "(", ")V"));
        if (!hasConstructor(record, canonical)) {
            throw refused(type, "has a constructor that is not accessible from there", "make the record public");
        }
        // An equals that is written by hand may ignore a component, whose change only a comparison of the bytes shows.
        mutable |= !inKey && Member.allOf(record).anyMatch(each -> isEquals(each) && !each.is(Opcodes.ACC_FINAL));
        Map<String, JavaType> arguments = Inference.argumentsOf(type, Signature.of(record));
        List<WireType> parts = fields.stream()
                .map(field -> of(Signature.of(field).type().with(arguments), step))
                .toList();
        openRecords.remove(record.name);
        return new WireType.Components(record, canonical, fields, parts);
    }

    private WireType coded(JavaType type, Codecs.Codec codec) {
        if (!Access.allows(member.owner(), codec.type())
                || (codec.type().access & Opcodes.ACC_ABSTRACT) != 0
                || !hasConstructor(codec.type(), "()V")) {
            throw refused(
                    type,
                    "has the codec " + codec + ", which cannot be made from there",
                    "make " + codec + " a public, static class with a public constructor without arguments");
        }
        mutable |= !Immutability.isProven(type, hierarchy);
        boolean comparable = type.is(JavaType.Kind.CLASS) && hasEquals(accessible(type));
        if (inKey && !comparable) {
            throw refused(
                    type,
                    "is a key but has no equals, so a reader could never find one again",
                    "give it equals and hashCode, or make it a record");
        }
        if (hierarchy.isSubtype(codec.type().name, NetworkNames.SMOOTH_CODEC)) {
            blends = true;
        } else {
            roughCodec = codec;
        }
        return new WireType.Coded(type.toString(), codec.type().name);
    }

    private boolean hasEquals(ClassNode type) {
        return Access.isInterface(type)
                || hierarchy.superclasses(type).stream()
                        .filter(each -> each.superName != null)
                        .flatMap(Member::allOf)
                        .anyMatch(WireTypes::isEquals);
    }

    private static boolean isEquals(Member member) {
        return member.name().equals("equals") && member.descriptor().equals("(Ljava/lang/Object;)Z");
    }

    private boolean hasConstructor(ClassNode type, String descriptor) {
        return Member.allOf(type)
                .filter(each ->
                        each.name().equals("<init>") && each.descriptor().equals(descriptor))
                .anyMatch(constructor -> Access.allows(member.owner(), constructor, hierarchy));
    }

    private ClassNode accessible(JavaType type) {
        ClassNode declared = hierarchy
                .find(type.name())
                .orElseThrow(() -> refused(type, "is not on the class path", "add the library that has it"));
        if (!Access.allows(member.owner(), declared)) {
            throw refused(type, "is not accessible from there", "make it public");
        }
        return declared;
    }

    private WeaveException unsupported(JavaType type) {
        String codec = "write a class that implements Codec<" + type + ">";
        String fix = "make it a record, or " + codec;
        if (isContainer(type)) {
            String synced = isA(type, MAP) ? "SyncMap" : isA(type, SET) ? "SyncSet" : "SyncList";
            if (!member.isField()) {
                fix = "pass a List with its type argument, or " + codec;
            } else if (NetworkNames.isSimulated(member)) {
                fix = codec;
            } else if (!type.equals(Signature.of(member).type())) {
                // A synced collection cannot be part of another value, so naming one would lead back to this error.
                fix = NetworkNames.COLLECTIONS.containsKey(type.name())
                        ? "hold a plain " + synced.substring("Sync".length()) + " there, and write a Codec for that"
                        : codec;
            } else {
                fix = "use a final " + synced + " as the field's own type, or " + codec;
            }
        } else if (!type.is(JavaType.Kind.CLASS) || type.equals(JavaType.OBJECT)) {
            fix = "name the exact type";
        } else if (type.name().matches("com/badlogic/gdx/(math/(Vector[234]|Quaternion)|graphics/Color)")) {
            fix = "add the dependency dev.scenewire:scenewire-gdx, or " + codec;
        } else if (type.name().startsWith("java/") || !hierarchy.isOwn(type.name())) {
            fix = codec;
        }
        return refused(type, saved == null ? "cannot travel" : "cannot be saved", fix);
    }

    private boolean isContainer(JavaType type) {
        return type.is(JavaType.Kind.ARRAY) || isA(type, COLLECTION) || isA(type, MAP);
    }

    /** A record, an enum or a behaviour may implement a collection, and still travels as what it is. */
    private boolean isOwnValue(JavaType type) {
        return isA(type, "java/lang/Record") || isA(type, "java/lang/Enum") || isA(type, NetworkNames.BEHAVIOUR);
    }

    private boolean isA(JavaType type, String supertype) {
        return type.is(JavaType.Kind.CLASS) && hierarchy.isSubtype(type.name(), supertype);
    }

    private WeaveException refused(JavaType type, String why, String fix) {
        String subject =
                saved != null ? saved : member.isField() ? NetworkNames.describe(member) : "the call " + member;
        return new WeaveException(subject + " needs the type " + type + ", which " + why, fix);
    }

    private static WireType built(String factory, WireType... parts) {
        return new WireType.Built(NetworkNames.VALUE_TYPES, factory, List.of(parts));
    }
}
