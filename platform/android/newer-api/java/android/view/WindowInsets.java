package android.view;

public abstract class WindowInsets {
    /** API 28. */
    public abstract DisplayCutout getDisplayCutout();
}
