package android.app;

import android.window.OnBackInvokedDispatcher;

public abstract class Activity {
    /** API 33. */
    public abstract OnBackInvokedDispatcher getOnBackInvokedDispatcher();
}
