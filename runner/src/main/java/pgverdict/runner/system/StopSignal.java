package pgverdict.runner.system;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** The user's wish to stop. Every wait of a live run goes through it, and so ends with a CancellationException. */
public final class StopSignal {
    private final CountDownLatch raised = new CountDownLatch(1);

    public void raise() {
        raised.countDown();
    }

    public boolean isRaised() {
        return raised.getCount() == 0;
    }

    public void check() {
        if (isRaised()) {
            throw new CancellationException("The live run was stopped");
        }
    }

    public void sleep(long millis) {
        try {
            if (raised.await(millis, TimeUnit.MILLISECONDS)) {
                check();
            }
        } catch (InterruptedException interrupted) {
            raise();
            check();
        }
    }

    /** False if the time ran out first. */
    public boolean await(BooleanSupplier condition, Duration limit) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > limit.toNanos()) {
                return false;
            }
            sleep(20);
        }
        return true;
    }
}
