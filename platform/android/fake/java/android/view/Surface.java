package android.view;

/** An X window, through {@code native/window.c}. */
public class Surface {
    static {
        System.loadLibrary("android");
    }

    private final long window = open();

    /** How many holds native code has on any surface. */
    public static native int holds();

    /** No frame is shown until native code makes a new GL context. */
    public static native void loseContext();

    private static native long open();

    public native void resize(int width, int height);

    public native void close();
}
