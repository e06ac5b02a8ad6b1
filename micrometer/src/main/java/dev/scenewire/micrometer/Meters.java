package dev.scenewire.micrometer;

import dev.scenewire.server.ServerStats;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.FunctionTimer;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.TimeGauge;
import io.micrometer.core.instrument.binder.BaseUnits;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Registers meters that read the latest figures. Micrometer holds a meter's object weakly and its function strongly, so
 * each function captures the source: otherwise a method reference would be collected, and its meters would stop.
 */
record Meters(
        MeterRegistry registry,
        Supplier<ServerStats> source,
        Tags tags,
        @Nullable String unit) {
    private static final String PREFIX = "scenewire.";

    Meters(MeterRegistry registry, Supplier<ServerStats> source, Tags tags) {
        this(registry, source, tags, null);
    }

    Meters inBytes() {
        return new Meters(registry, source, tags, BaseUnits.BYTES);
    }

    Meters tagged(String key, Enum<?> value) {
        return new Meters(registry, source, tags.and(key, value.name().toLowerCase(Locale.ROOT)), unit);
    }

    void gauge(String name, String description, ToDoubleFunction<ServerStats> figure) {
        Gauge.builder(PREFIX + name, source, reading(figure))
                .description(description)
                .baseUnit(unit)
                .tags(tags)
                .register(registry);
    }

    void seconds(String name, String description, ToDoubleFunction<ServerStats> figure) {
        TimeGauge.builder(PREFIX + name, source, TimeUnit.SECONDS, reading(figure))
                .description(description)
                .tags(tags)
                .register(registry);
    }

    void counter(String name, String description, ToDoubleFunction<ServerStats> figure) {
        FunctionCounter.builder(PREFIX + name, source, reading(figure))
                .description(description)
                .baseUnit(unit)
                .tags(tags)
                .register(registry);
    }

    void timer(
            String name, String description, ToLongFunction<ServerStats> count, ToDoubleFunction<ServerStats> seconds) {
        FunctionTimer.builder(
                        PREFIX + name,
                        source,
                        weak -> count.applyAsLong(source.get()),
                        reading(seconds),
                        TimeUnit.SECONDS)
                .description(description)
                .tags(tags)
                .register(registry);
    }

    private ToDoubleFunction<Supplier<ServerStats>> reading(ToDoubleFunction<ServerStats> figure) {
        return weak -> figure.applyAsDouble(source.get());
    }
}
