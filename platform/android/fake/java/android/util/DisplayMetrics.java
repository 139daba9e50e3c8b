package android.util;

public class DisplayMetrics {
    public float density = Float.parseFloat(System.getProperty("phone.density"));
}
