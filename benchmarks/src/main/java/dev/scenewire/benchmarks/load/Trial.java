package dev.scenewire.benchmarks.load;

/**
 * One world, from its opening to its check, with nobody coming or going.
 *
 * @param inView the mean number of objects that a client held at the end
 * @param heap the host's live heap then
 */
record Trial(Shape shape, Measurement measurement, double inView, long heap) {
    static Trial run(Rig rig, Shape shape, double warmUpSeconds, double seconds) throws InterruptedException {
        rig.open(shape);
        rig.play(warmUpSeconds);
        Measurement measurement = rig.measure(seconds);
        if (measurement.drops() != 0) {
            throw new LoadFailure(measurement.drops() + " connections broke while the host was measured");
        }
        double inView = rig.pauseAndCheck();
        long heap = rig.host.ask(peer -> Footprint.ofThisProcess()).heap();
        rig.closeWorld();
        return new Trial(shape, measurement, inView, heap);
    }

    double perClientAndSecond(double total) {
        return measurement.perSecond(total) / shape.clients();
    }
}
