package dev.scenewire.benchmarks.load;

/**
 * One world, from its opening to its check, with nobody coming or going.
 *
 * @param crowdCpu the CPU time of the clients' process during the measurement, in milliseconds
 * @param inView the mean number of objects that a client held at the end
 * @param heap the host's live heap then
 */
record Trial(Shape shape, Measurement measurement, double crowdCpu, double inView, long heap) {
    /** Clients that fall behind would make the host's work lighter than it is said to be. */
    static final double FEWEST_MOVES = 0.9 * Peer.TICK_RATE;

    static Trial run(Rig<?, ?> rig, Shape shape, double warmUpSeconds, double seconds) throws InterruptedException {
        rig.open(shape);
        rig.play(warmUpSeconds);
        double crowdBefore = rig.crowd.ask(peer -> Meter.processCpu());
        Measurement measurement = rig.measure(seconds);
        double crowdCpu = rig.crowd.ask(peer -> Meter.processCpu()) - crowdBefore;
        if (measurement.drops() != 0) {
            throw new LoadFailure(measurement.drops() + " connections broke while the host was measured");
        }
        double inView = rig.pauseAndCheck();
        long heap = rig.host.ask(peer -> Footprint.ofThisProcess()).heap();
        rig.closeWorld();
        return new Trial(shape, measurement, crowdCpu, inView, heap);
    }

    /** How much of a core went to other work on the machine, which is what disturbs a run. */
    String otherWork() {
        double other = measurement.machineCpu() - measurement.totals().processCpu() - crowdCpu;
        return Table.whole(100 * Math.max(0, other) / measurement.totals().wall()) + "%";
    }

    /** How many moves a second the host got from each client. */
    double moves() {
        return perClientAndSecond(measurement.totals().moves());
    }

    boolean clientsKeptPace() {
        return moves() >= FEWEST_MOVES;
    }

    double perClientAndSecond(long total) {
        return measurement.perSecond((double) total) / shape.clients();
    }
}
