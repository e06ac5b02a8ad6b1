package dev.scenewire;

/** A world's open {@link SceneHold}s. Any thread may call it, as assets often load on another. */
final class SceneHolds {
    private final class Hold implements SceneHold {
        private boolean closed;

        @Override
        public void close() {
            synchronized (SceneHolds.this) {
                open -= closed ? 0 : 1;
                closed = true;
                any = open > 0;
            }
        }
    }

    private int open;
    private volatile boolean any;

    synchronized SceneHold add() {
        open++;
        any = true;
        return new Hold();
    }

    boolean any() {
        return any;
    }
}
