package dev.scenewire.benchmarks.aspectj;

/** Binds its arguments by type and never names thisJoinPoint, so the compiler inlines it and nothing is boxed. */
aspect Advice {
    void around(Tracked.Runner runner, float now): set(float Tracked.Runner.x) && target(runner) && args(now) {
        if (runner.x != now) {
            proceed(runner, now);
            runner.mark(Tracked.Runner.X);
        }
    }

    void around(Tracked.Runner runner, float now): set(float Tracked.Runner.y) && target(runner) && args(now) {
        if (runner.y != now) {
            proceed(runner, now);
            runner.mark(Tracked.Runner.Y);
        }
    }

    void around(Tracked.Runner runner, int now): set(int Tracked.Runner.health) && target(runner) && args(now) {
        int before = runner.health;
        if (before != now) {
            proceed(runner, now);
            runner.onHealthChanged(before, now);
        }
    }

    void around(Tracked.Door door, boolean now): set(boolean Tracked.Door.open) && target(door) && args(now) {
        if (door.open != now) {
            proceed(door, now);
            door.onOpenChanged();
        }
    }

    int around(): execution(int Advised.gain(int, int)) {
        return proceed();
    }
}
