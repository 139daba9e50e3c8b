package android.os;

public class Build {
    public static class VERSION {
        public static final int SDK_INT = Integer.getInteger("phone.sdk");
    }

    /** Fails as an Android older than {@code level} would. */
    public static void require(int level) {
        if (VERSION.SDK_INT < level) {
            throw new NoSuchMethodError("this needs API " + level);
        }
    }
}
