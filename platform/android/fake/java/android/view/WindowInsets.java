package android.view;

import android.os.Build;

public record WindowInsets(
        int getSystemWindowInsetLeft,
        int getSystemWindowInsetTop,
        int getSystemWindowInsetRight,
        int getSystemWindowInsetBottom,
        DisplayCutout cutout) {
    public DisplayCutout getDisplayCutout() {
        Build.require(28);
        return cutout;
    }
}
