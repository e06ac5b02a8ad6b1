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
        StreetRoot root = StreetRoot.load();
        System.out.println(root.motto());
        root.createFloodlight(null);
        root.world().tick(1);
    }
}
