package android.os;

import phone.Phone;

public class Vibrator {
    public boolean hasVibrator() {
        return true;
    }

    public void vibrate(long milliseconds) {
        Phone.note("vibrate " + milliseconds);
    }
}
