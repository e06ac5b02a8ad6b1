package dev.scenewire.netty;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.Transport.Endpoint;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class NativeLibraryTest {
    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void withoutItQuicNamesTheArtifactAndTheOtherSchemesWork() throws Exception {
        String[] all = System.getProperty("java.class.path").split(File.pathSeparator);
        String classPath = Arrays.stream(all)
                .filter(entry -> !entry.contains("netty-codec-native-quic"))
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();

        Process game = new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "-cp", classPath, Game.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(game.getInputStream().readAllBytes(), UTF_8);

        assertThat(game.waitFor()).as(output).isZero();
        assertThat(output.lines()).contains("tcp works", "ws works", "wss works");
        assertThat(output)
                .containsPattern("Add the dependency io.netty:netty-codec-native-quic:\\S+ with the classifier");
        String classifier = output.replaceAll("(?s).*classifier (\\S+),.*", "$1");
        assertThat(all).anyMatch(entry -> entry.endsWith("-" + classifier + ".jar"));
    }

    static final class Game {
        private Game() {}

        public static void main(String[] arguments) {
            for (String scheme : List.of("tcp", "ws", "quic", "wss")) {
                try (Endpoint host = NettyTransport.of(scheme + "://:0").listen(SocketTest.LIMITS);
                        Endpoint client = NettyTransport.of(host.address()).connect(SocketTest.LIMITS)) {
                    SocketTest.send(client.poll(), scheme + " works");
                    System.out.println(SocketTest.receiveText(SocketTest.next(host::poll)));
                } catch (IllegalStateException missing) {
                    System.out.println(missing.getMessage());
                }
            }
        }
    }
}
