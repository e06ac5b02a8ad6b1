package dev.scenewire.internal.stored;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The saved fields of one of today's behaviour classes, ancestors first. */
public final class SavedClass {
    /** Collects a class's fields from woven code. It takes {@link Names} as text. */
    public static final class Builder {
        private final List<Member> fields = new ArrayList<>();
        private final Set<String> keys = new HashSet<>();
        private final Set<String> leftOut = new HashSet<>();
        private final Map<String, List<String>> formerNames = new HashMap<>();
        private String owner = "";

        /** Starts on the fields that a class declares. */
        public void begin(String names) {
            Names own = Names.parse(names);
            owner = own.present();
            formerNames.put(owner, own.former());
        }

        public void field(String names, int flags, SavedType type) {
            Names own = Names.parse(names);
            String name = own.present();
            String key = keys.add(name) ? name : owner + "." + name;
            fields.add(new Member(owner, name, key, own.former(), type, flags));
        }

        /** Names a field that is not saved by the game's choice, so that an older save may lose it. */
        public void leaveOut(String name) {
            leftOut.add(name);
        }

        public SavedClass build(String qualifiedName) {
            return new SavedClass(qualifiedName, this);
        }
    }

    public final String qualifiedName;
    public final String name;

    final List<Member> fields;
    final Member[] fieldArray;
    final Set<String> leftOut;

    /** The types of the fields that are no primitives. */
    final SavedType[] objectTypes;

    /** Its own name, and those of the ancestors that have saved fields. */
    final Set<String> classNames;

    private final List<String> formerNames;

    private SavedClass(String qualifiedName, Builder builder) {
        this.qualifiedName = qualifiedName;
        name = MigrationRules.simpleName(qualifiedName);
        fields = List.copyOf(builder.fields);
        fieldArray = fields.toArray(new Member[0]);
        leftOut = builder.leftOut;
        objectTypes = fields.stream()
                .map(Member::type)
                .filter(type -> !(type instanceof PrimitiveType))
                .toArray(SavedType[]::new);
        classNames = new HashSet<>(builder.formerNames.keySet());
        classNames.add(name);
        formerNames = builder.formerNames.getOrDefault(name, List.of());
    }

    /** Whether the class has, or once had, this simple name. */
    public boolean answersTo(String simpleName) {
        return name.equals(simpleName) || formerNames.contains(simpleName);
    }

    /** Whether a field that is not synced can hold a reference. */
    public boolean hasUnsyncedReferences() {
        return fields.stream().anyMatch(field -> field.type().refers && !field.isSynced());
    }

    /** What a save says of this class. */
    public ClassShape shape() {
        return new ClassShape(
                qualifiedName,
                fields.stream()
                        .map(field -> new ClassShape.Field(field.owner(), field.name(), field.type().shape))
                        .toList());
    }
}
