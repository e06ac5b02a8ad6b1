package game;

import dev.scenewire.test.TestNetwork;

/** A test that needs no library: it ends with an error if a late joiner does not see where the others have walked. */
public final class LobbyTest {
    private LobbyTest() {}

    public static void main(String[] arguments) {
        try (TestNetwork<MainRoot> net = TestNetwork.of(MainRoot::host, MainRoot::join)) {
            net.host();
            MainRoot ann = net.join();
            net.advance(1);
            ann.lobby().heroes.get(0).moveX = 1;
            net.advance(2);

            MainRoot bob = net.join();
            net.advance(1);

            float seen = bob.lobby().heroes.get(0).x;
            if (seen != 300) {
                throw new AssertionError("Bob sees Ann at " + seen + ", and not at 300");
            }
            System.out.println("Passed");
        }
    }
}
