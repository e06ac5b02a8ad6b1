package lab;

import java.util.concurrent.CountDownLatch;

/** Holds a server's thread in game code until the test lets it go. */
final class Gate {
    private final CountDownLatch opened = new CountDownLatch(1);
    private volatile boolean reached;

    void pass() {
        reached = true;
        try {
            opened.await();
        } catch (InterruptedException interrupted) {
            throw new IllegalStateException(interrupted);
        }
    }

    boolean isReached() {
        return reached;
    }

    void open() {
        opened.countDown();
    }
}
