package dev.scenewire.internal.stored;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import java.util.ArrayList;
import java.util.List;

/** What a save says of a behaviour class: its name, and its fields in the order that their values come in. */
public record ClassShape(String qualifiedName, List<Field> fields) {
    /** {@code owner} is the simple name of the class that declared it. */
    public record Field(String owner, String name, Shape shape) {}

    public static ClassShape read(Input in) {
        String qualifiedName = Names.read(in);
        List<Field> fields = new ArrayList<>();
        for (int left = in.readCount(); left > 0; left--) {
            fields.add(new Field(Names.read(in), Names.read(in), Shape.read(in)));
        }
        return new ClassShape(qualifiedName, fields);
    }

    public void write(Output out) {
        out.writeString(qualifiedName);
        out.writeCount(fields.size());
        for (Field field : fields) {
            out.writeString(field.owner);
            out.writeString(field.name);
            field.shape.write(out);
        }
    }

    public String name() {
        return MigrationRules.simpleName(qualifiedName);
    }

    /** Steps over the values of one behaviour. */
    public void skip(SaveInput in) {
        fields.forEach(field -> PlainValues.read(field.shape, in));
        in.mismatches.takeRefusal();
    }
}
