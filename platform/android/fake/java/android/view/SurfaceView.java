package android.view;

import android.content.Context;

public class SurfaceView extends View {
    private final Holder holder = new Holder();

    public SurfaceView(Context context) {}

    public SurfaceHolder getHolder() {
        return holder;
    }

    /** What the system does to a surface. Android has no such class. */
    public static final class Holder implements SurfaceHolder {
        private Callback2 callback;
        private Surface surface;

        @Override
        public void addCallback(Callback callback) {
            this.callback = (Callback2) callback;
        }

        @Override
        public Surface getSurface() {
            return surface;
        }

        /** Makes the surface, if there is none, and gives it a size. */
        public void show(int width, int height) {
            if (surface == null) {
                surface = new Surface();
                callback.surfaceCreated(this);
            }
            surface.resize(width, height);
            callback.surfaceChanged(this, 0, width, height);
            callback.surfaceRedrawNeeded(this);
        }

        public void hide() {
            callback.surfaceDestroyed(this);
            surface.close();
            surface = null;
        }
    }
}
