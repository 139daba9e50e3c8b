package org.pentacade;

import android.graphics.Rect;
import android.os.Build;
import android.view.Choreographer;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.WindowInsets;
import org.pentacade.newer.Cutout;

/** The whole window: input in, frames out, and sleep when nothing moves. */
final class GameView extends SurfaceView
        implements SurfaceHolder.Callback2, Choreographer.FrameCallback {
    /** The view that has the program's surface. An old Activity's may outlast a new one's start. */
    private static GameView shown;

    private final MainActivity activity;
    private final Rect insets = new Rect();
    private int width;
    private int height;
    private boolean awake;

    GameView(MainActivity activity) {
        super(activity);
        this.activity = activity;
        getHolder().addCallback(this);
        setFocusableInTouchMode(true);
        requestFocus();
        hideSystemBars();
    }

    /** Asks for a frame, of whichever view is shown. */
    static void wake() {
        if (shown != null && !shown.awake) {
            shown.awake = true;
            Choreographer.getInstance().postFrameCallback(shown);
        }
    }

    @Override
    public void doFrame(long nanoseconds) {
        awake = false;
        draw();
    }

    private void draw() {
        if (shown != this) {
            return;
        }
        float density = getResources().getDisplayMetrics().density;
        Engine.setDisplay(
                width, height, density, insets.left, insets.top, insets.right, insets.bottom);
        if (activity.frame()) {
            wake();
        }
    }

    @Override
    public void surfaceCreated(SurfaceHolder holder) {
        shown = this;
        Engine.setSurface(holder.getSurface());
    }

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        this.width = width;
        this.height = height;
        wake();
    }

    /** Android holds back a rotation, or the app's opening, until this returns. */
    @Override
    public void surfaceRedrawNeeded(SurfaceHolder holder) {
        draw();
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        if (shown == this) {
            shown = null;
            Engine.setSurface(null);
        }
    }

    /** A swipe from the edge shows them for a moment. */
    @SuppressWarnings("deprecation") // Its successor needs Android 11.
    void hideSystemBars() {
        setSystemUiVisibility(SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                | SYSTEM_UI_FLAG_FULLSCREEN
                | SYSTEM_UI_FLAG_HIDE_NAVIGATION
                | SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                | SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
    }

    /** The view lies under cutouts, and under bars that cannot be hidden, as in a split screen. */
    @Override
    @SuppressWarnings("deprecation") // Their successors need Android 11.
    public WindowInsets onApplyWindowInsets(WindowInsets window) {
        Rect cutout = Build.VERSION.SDK_INT >= 28 ? Cutout.insets(window) : new Rect();
        insets.left = Math.max(cutout.left, window.getSystemWindowInsetLeft());
        insets.top = Math.max(cutout.top, window.getSystemWindowInsetTop());
        insets.right = Math.max(cutout.right, window.getSystemWindowInsetRight());
        insets.bottom = Math.max(cutout.bottom, window.getSystemWindowInsetBottom());
        wake();
        return window;
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        switch (event.getActionMasked()) {
            case MotionEvent.ACTION_DOWN:
            case MotionEvent.ACTION_POINTER_DOWN:
                touch(Engine.TOUCH_DOWN, event, event.getActionIndex());
                break;
            case MotionEvent.ACTION_UP:
            case MotionEvent.ACTION_POINTER_UP:
                touch(Engine.TOUCH_UP, event, event.getActionIndex());
                break;
            case MotionEvent.ACTION_MOVE:
                touchAll(Engine.TOUCH_MOVE, event);
                break;
            case MotionEvent.ACTION_CANCEL:
                touchAll(Engine.TOUCH_CANCEL, event);
                break;
            default:
                return false;
        }
        wake();
        return true;
    }

    private static void touchAll(int phase, MotionEvent event) {
        for (int index = 0; index < event.getPointerCount(); index++) {
            touch(phase, event, index);
        }
    }

    private static void touch(int phase, MotionEvent event, int index) {
        Engine.touch(phase, event.getPointerId(index), event.getX(index), event.getY(index));
    }

    /** A key that is not taken goes on to the system, as Back and the volume keys must. */
    @Override
    public boolean onKeyDown(int code, KeyEvent event) {
        boolean taken = Engine.key(code, true);
        Engine.type(event.getUnicodeChar());
        wake();
        return taken;
    }

    @Override
    public boolean onKeyUp(int code, KeyEvent event) {
        wake();
        return Engine.key(code, false);
    }
}
