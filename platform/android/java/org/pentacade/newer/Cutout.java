package org.pentacade.newer;

import android.graphics.Rect;
import android.view.DisplayCutout;
import android.view.WindowInsets;

/** Notches and camera holes. It needs Android 9. */
public final class Cutout {
    private Cutout() {}

    /** The pixels lost at each side. */
    public static Rect insets(WindowInsets window) {
        DisplayCutout cutout = window.getDisplayCutout();
        if (cutout == null) {
            return new Rect();
        }
        return new Rect(
                cutout.getSafeInsetLeft(),
                cutout.getSafeInsetTop(),
                cutout.getSafeInsetRight(),
                cutout.getSafeInsetBottom());
    }
}
