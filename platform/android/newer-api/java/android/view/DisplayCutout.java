package android.view;

/** API 28. */
public abstract class DisplayCutout {
    public abstract int getSafeInsetLeft();

    public abstract int getSafeInsetTop();

    public abstract int getSafeInsetRight();

    public abstract int getSafeInsetBottom();
}
