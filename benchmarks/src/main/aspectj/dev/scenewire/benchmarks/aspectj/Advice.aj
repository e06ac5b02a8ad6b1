package dev.scenewire.benchmarks.aspectj;

/** Binds its arguments by type and never names thisJoinPoint, so the compiler inlines it and nothing is boxed. */
aspect Advice {
    void around(Advised hero, int now): set(int Advised.health) && target(hero) && args(now) {
        int before = hero.health;
        proceed(hero, now);
        if (before != now) {
            hero.onHealthChanged(before, now);
        }
    }

    int around(): execution(int Advised.gain(int, int)) {
        return proceed();
    }
}
