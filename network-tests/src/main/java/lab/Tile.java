package lab;

/** A key whose hash a peer can make collide, or fail. */
record Tile(int x, String layer) {
    @Override
    public int hashCode() {
        return x / 100_000 + layer.hashCode();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Tile tile && x == tile.x && layer.equals(tile.layer);
    }
}
