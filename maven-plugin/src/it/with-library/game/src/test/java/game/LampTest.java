package game;

import static org.junit.jupiter.api.Assertions.assertEquals;

import lamps.Lamp;
import lamps.Percent;
import org.junit.jupiter.api.Test;

class LampTest {
    @Percent
    private int own;

    @Test
    void writesFromATestAreWrapped() {
        Lamp lamp = new Lamp();
        lamp.brightness = 200;
        Main.charge = 300;
        own = 400;
        assertEquals(300, lamp.brightness + Main.charge + own);
    }
}
