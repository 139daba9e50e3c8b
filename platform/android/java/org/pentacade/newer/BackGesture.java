package org.pentacade.newer;

import android.app.Activity;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;

/**
 * Predictive back, which needs Android 13. The system must know beforehand whether the app wants
 * the gesture. If not, it previews the home screen under the finger, and leaves.
 */
public final class BackGesture {
    private final OnBackInvokedDispatcher dispatcher;
    private final OnBackInvokedCallback callback;
    private boolean wanted;

    public BackGesture(Activity activity, Runnable onBack) {
        dispatcher = activity.getOnBackInvokedDispatcher();
        callback = new OnBackInvokedCallback() {
            @Override
            public void onBackInvoked() {
                onBack.run();
            }
        };
    }

    public void setWanted(boolean now) {
        if (now && !wanted) {
            int priority = OnBackInvokedDispatcher.PRIORITY_DEFAULT;
            dispatcher.registerOnBackInvokedCallback(priority, callback);
        } else if (wanted && !now) {
            dispatcher.unregisterOnBackInvokedCallback(callback);
        }
        wanted = now;
    }
}
