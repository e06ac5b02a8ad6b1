package game;

import java.util.List;

public class Main {
    public static void main(String[] arguments) {
        TownRoot root = TownRoot.load();
        root.world().tick(1);
        System.out.println("rang " + root.tower().rings() + " times for " + List.of(arguments));
    }
}
