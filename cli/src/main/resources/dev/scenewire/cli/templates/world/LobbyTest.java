package game;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.scenewire.test.TestNetwork;
import org.junit.jupiter.api.Test;

class LobbyTest {
    @Test
    void aLateJoinerSeesWhereTheOthersHaveWalked() {
        try (TestNetwork<MainRoot> net = TestNetwork.of(MainRoot::host, MainRoot::join)) {
            net.host();
            MainRoot ann = net.join();
            net.advance(1);
            ann.lobby().heroes.get(0).moveX = 1;
            net.advance(2);

            MainRoot bob = net.join();
            net.advance(1);

            assertEquals(2, bob.lobby().heroes.size());
            assertEquals(300, bob.lobby().heroes.get(0).x);
        }
    }
}
