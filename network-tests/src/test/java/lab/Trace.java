package lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What a reader saw of a value that its writer raises at a steady speed, frame by frame. */
final class Trace {
    private final float speed;
    private final List<Double> speeds = new ArrayList<>();
    private float last;

    Trace(float speed) {
        this.speed = speed;
    }

    void add(float value, float dt) {
        speeds.add((double) (value - last) / dt / speed);
        last = value;
    }

    Trace skip(int frames) {
        speeds.subList(0, frames).clear();
        return this;
    }

    /** It never goes back or leaps, and this share of the frames from its first step to its last are near its speed. */
    void assertSmooth(double fastest, double steadyShare) {
        int[] moved = IntStream.range(0, speeds.size())
                .filter(i -> speeds.get(i) != 0)
                .toArray();
        List<Double> moving = speeds.subList(moved[0], moved[moved.length - 1] + 1);
        assertThat(moving)
                .hasSizeGreaterThan(30)
                .allSatisfy(each -> assertThat(each).isBetween(0.0, fastest));
        assertThat((double) moving.stream()
                                .filter(each -> each > 0.5 && each < 1.5)
                                .count()
                        / moving.size())
                .isGreaterThan(steadyShare);
    }
}
