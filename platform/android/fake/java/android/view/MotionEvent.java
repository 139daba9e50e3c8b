package android.view;

/** Each finger that is down is three numbers: its id, x and y. */
public record MotionEvent(int getActionMasked, int getActionIndex, int[] fingers) {
    public int getPointerCount() {
        return fingers.length / 3;
    }

    public int getPointerId(int index) {
        return fingers[3 * index];
    }

    public float getX(int index) {
        return fingers[3 * index + 1];
    }

    public float getY(int index) {
        return fingers[3 * index + 2];
    }
}
