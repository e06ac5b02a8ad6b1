package game;

public class Main {
    public static void main(String[] arguments) {
        StreetRoot.load().world().tick(1);
    }
}
