package game;

public class Bell extends TownBehaviour {
    public int rings;
}
