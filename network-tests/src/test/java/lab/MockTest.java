package lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.mockito.Mockito;

/** Mockito rewrites a mocked class and its ancestors for the whole JVM, so the mock lives in a process of its own. */
class MockTest {
    @Test
    void mockKeepsWhatIsWrittenToItsSyncedFields() throws IOException {
        String java = ProcessHandle.current().info().command().orElseThrow();
        Process child = new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), Child.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(child.getInputStream()).asString(StandardCharsets.UTF_8).contains("7 1.5 true");
    }

    static final class Child {
        public static void main(String[] arguments) {
            Hero mock = Mockito.mock(Hero.class);
            mock.health = 7;
            mock.y = 1.5f;
            mock.aim = mock;
            System.out.println(mock.health + " " + mock.y + " " + (mock.aim == mock));
        }
    }
}
