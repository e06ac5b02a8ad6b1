package ball;

import dev.scenewire.net.Sync;
import lab.PitchBehaviour;
import org.dyn4j.dynamics.Body;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;

/** A round body whose whole state is in predicted fields. They follow the body, and a rollback sets it from them. */
public abstract class Disc extends PitchBehaviour {
    static final double RADIUS = 0.5;

    @Sync(predict = true, precision = 0.001)
    double x, y, velocityX, velocityY;

    final Body body = new Body();

    @Override
    protected void onStart() {
        body.addFixture(Geometry.createCircle(RADIUS), 1, 0, 0.3);
        body.setMass(MassType.FIXED_ANGULAR_VELOCITY);
        writeBody();
        root().pitch().physics.addBody(body);
    }

    @Override
    protected void onRollback() {
        writeBody();
    }

    @Override
    protected void onDestroy() {
        root().pitch().physics.removeBody(body);
    }

    final void readBody() {
        x = body.getTransform().getTranslationX();
        y = body.getTransform().getTranslationY();
        velocityX = body.getLinearVelocity().x;
        velocityY = body.getLinearVelocity().y;
    }

    private void writeBody() {
        body.getTransform().setTranslation(x, y);
        body.setLinearVelocity(velocityX, velocityY);
        // Otherwise the next step would solve the contacts of the place that the body has just left.
        root().pitch().physics.setUpdateRequired(true);
    }
}
