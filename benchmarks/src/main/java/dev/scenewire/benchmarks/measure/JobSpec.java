package dev.scenewire.benchmarks.measure;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.reflect.ConstructorUtils;

/** All that another JVM needs to make a {@link Job}: its class, its constructor's numbers and the JVM's options. */
public record JobSpec(Class<? extends Job> type, List<Integer> numbers, List<String> extraJvmOptions) {
    /** Makes a job from the name of its class and {@link #numbersAsText}. */
    static Job create(String type, String numbers) throws ReflectiveOperationException {
        Object[] arguments = Stream.of(numbers.split(" ")).map(Integer::valueOf).toArray();
        return ConstructorUtils.invokeConstructor(Class.forName(type).asSubclass(Job.class), arguments);
    }

    String numbersAsText() {
        return StringUtils.join(numbers, ' ');
    }

    List<String> jvmOptions() {
        return Stream.concat(Stream.of("-Xms512m", "-Xmx4g", "-XX:+AlwaysPreTouch"), extraJvmOptions.stream())
                .toList();
    }
}
