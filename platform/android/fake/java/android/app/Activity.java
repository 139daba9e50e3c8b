package android.app;

import android.content.Context;
import android.content.Intent;
import android.os.Build;
import android.os.Bundle;
import android.view.View;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;
import java.io.FileDescriptor;
import java.io.PrintWriter;
import java.io.StringWriter;
import phone.Phone;

public class Activity extends Context {
    public static final int RESULT_OK = -1;

    private View content;
    private OnBackInvokedCallback backCallback;
    private boolean focused;

    protected void onCreate(Bundle state) {}

    protected void onResume() {}

    protected void onPause() {}

    protected void onActivityResult(int request, int result, Intent answer) {}

    public void onWindowFocusChanged(boolean focused) {}

    public void dump(String indent, FileDescriptor file, PrintWriter out, String[] arguments) {}

    public void onBackPressed() {
        Phone.note("leave");
    }

    public boolean hasWindowFocus() {
        return focused;
    }

    public void setContentView(View view) {
        content = view;
    }

    public final void setVolumeControlStream(int stream) {
        Phone.note("volume keys control stream " + stream);
    }

    public final void runOnUiThread(Runnable task) {
        Phone.MAIN_THREAD.execute(Phone.orCrash(task));
    }

    public void startActivityForResult(Intent intent, int request) {
        Phone.pickerRequest = request;
        Phone.note("picker " + intent);
    }

    public OnBackInvokedDispatcher getOnBackInvokedDispatcher() {
        Build.require(33);
        return new OnBackInvokedDispatcher() {
            @Override
            public void registerOnBackInvokedCallback(int priority, OnBackInvokedCallback added) {
                backCallback = added;
            }

            @Override
            public void unregisterOnBackInvokedCallback(OnBackInvokedCallback callback) {
                backCallback = callback == backCallback ? null : backCallback;
            }
        };
    }

    /** What the system does to an Activity. Android has no such class. */
    public final class Controls {
        public View create() {
            onCreate(null);
            return content;
        }

        public void resume() {
            onResume();
            focused = true;
            onWindowFocusChanged(true);
        }

        /** The loss of focus follows as a call of its own. */
        public void pause() {
            onPause();
        }

        public void blur() {
            focused = false;
            onWindowFocusChanged(false);
        }

        public void answer(int request, Intent answer) {
            onActivityResult(request, answer == null ? 0 : RESULT_OK, answer);
        }

        /** With predictive back, {@code onBackPressed} is never called. */
        public void back() {
            if (Build.VERSION.SDK_INT < 33) {
                onBackPressed();
            } else if (backCallback != null) {
                backCallback.onBackInvoked();
            } else {
                Phone.note("leave");
            }
        }

        public String dump() {
            StringWriter text = new StringWriter();
            Activity.this.dump("", null, new PrintWriter(text), new String[0]);
            return text.toString().trim();
        }
    }
}
