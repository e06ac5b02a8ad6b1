package dev.scenewire.benchmarks.wrap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.benchmarks.aspectj.Advised;
import java.lang.reflect.Method;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A callback that only goes on leaves no trace in a result, so equal results cannot show that it ran. */
class HeroTest {
    @Test
    void passThroughMembersAreWoven() {
        for (String member : new String[] {"mana", "gainThroughAny", "gainThroughTyped"}) {
            assertThat(methodsOf(Hero.class)).anyMatch(name -> name.contains(member) && !name.equals(member));
        }
        assertThat(methodsOf(Advised.class)).anyMatch(name -> name.startsWith("gain_aroundBody"));
    }

    private static Stream<String> methodsOf(Class<?> type) {
        return Stream.of(type.getDeclaredMethods()).map(Method::getName);
    }
}
