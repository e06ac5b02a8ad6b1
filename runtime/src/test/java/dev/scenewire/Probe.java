package dev.scenewire;

import java.util.ArrayList;
import java.util.List;

/** Writes down its callbacks. It names its subscriber interfaces itself, because these tests run unwoven. */
class Probe extends Behaviour implements UpdateSubscriber, FixedUpdateSubscriber, PreRenderSubscriber {
    final List<String> calls;
    Runnable duringStart = () -> {};
    Runnable duringUpdate = () -> {};
    Runnable duringFixedUpdate = () -> {};
    Runnable duringDestroy = () -> {};
    private final String prefix;

    Probe() {
        this("", new ArrayList<>());
    }

    Probe(String prefix, List<String> calls) {
        this.prefix = prefix;
        this.calls = calls;
    }

    @Override
    protected void onStart() {
        calls.add(prefix + "start");
        duringStart.run();
    }

    @Override
    protected void onUpdate(float dt) {
        calls.add(prefix + "update");
        duringUpdate.run();
    }

    @Override
    protected void onFixedUpdate(float dt) {
        calls.add(prefix + "fixed");
        duringFixedUpdate.run();
    }

    @Override
    protected void onPreRender() {
        calls.add(prefix + "render");
    }

    @Override
    protected void onDestroy() {
        calls.add(prefix + "destroy");
        duringDestroy.run();
    }

    long count(String call) {
        return calls.stream().filter(call::equals).count();
    }

    static void fail() {
        throw new IllegalStateException("boom");
    }
}
