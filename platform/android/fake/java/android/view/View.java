package android.view;

import android.content.res.Resources;

public class View {
    public Resources getResources() {
        return new Resources();
    }

    public void setFocusableInTouchMode(boolean focusable) {}

    public final boolean requestFocus() {
        return true;
    }

    public void setSystemUiVisibility(int flags) {}

    public WindowInsets onApplyWindowInsets(WindowInsets insets) {
        return insets;
    }

    public boolean onTouchEvent(MotionEvent event) {
        return false;
    }

    public boolean onKeyDown(int code, KeyEvent event) {
        return false;
    }

    public boolean onKeyUp(int code, KeyEvent event) {
        return false;
    }
}
