package android.view;

import java.util.concurrent.TimeUnit;
import phone.Phone;

public final class Choreographer {
    public interface FrameCallback {
        void doFrame(long nanoseconds);
    }

    public static Choreographer getInstance() {
        return new Choreographer();
    }

    public void postFrameCallback(FrameCallback callback) {
        Runnable frame = Phone.orCrash(() -> callback.doFrame(System.nanoTime()));
        Phone.MAIN_THREAD.schedule(frame, 16, TimeUnit.MILLISECONDS);
    }
}
