package dev.scenewire.benchmarks.replicate;

import com.esotericsoftware.kryo.kryo5.Kryo;
import com.esotericsoftware.kryo.kryo5.serializers.DefaultArraySerializers.ObjectArraySerializer;
import com.esotericsoftware.kryo.kryo5.serializers.FieldSerializer;
import com.esotericsoftware.kryo.kryo5.serializers.FieldSerializer.FieldSerializerConfig;

/** Kryo at its leanest: every class registered, and no references or nulls. */
final class Kryos {
    private Kryos() {}

    static Kryo knowing(Class<?>... types) {
        Kryo kryo = new Kryo();
        kryo.setReferences(false);
        kryo.register(Stance.class);
        FieldSerializerConfig fields = new FieldSerializerConfig();
        fields.setFieldsCanBeNull(false);
        fields.setFixedFieldTypes(true);
        for (Class<?> type : types) {
            if (type.isArray()) {
                ((ObjectArraySerializer) kryo.register(type).getSerializer()).setElementsCanBeNull(false);
            } else {
                kryo.register(type, new FieldSerializer<>(kryo, type, fields));
            }
        }
        return kryo;
    }
}
