package game;

import lamps.Lamp;
import lamps.Percent;

public class Main {
    @Percent
    static int charge;

    public static void main(String[] arguments) {
        Lamp spare = new Lamp();
        spare.brightness += 150;
        System.out.println("brightness " + spare.brightness);
        StreetRoot.load().world().tick(1);
    }
}
