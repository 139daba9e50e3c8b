package org.pentacade;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.media.AudioManager;
import android.os.Build;
import android.os.Bundle;
import android.os.Vibrator;
import android.provider.Settings;
import java.io.FileDescriptor;
import java.io.PrintWriter;
import org.pentacade.newer.BackGesture;

/** The app's one Activity. It keeps nothing, since the program belongs to the process. */
public final class MainActivity extends Activity implements Engine.Host {
    private final Documents documents = new Documents(this);
    private GameView view;
    private Vibrator vibrator;
    /** Null before Android 13, where Back arrives as {@link #onBackPressed}. */
    private BackGesture backGesture;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        vibrator = getSystemService(Vibrator.class);
        String animations = Settings.Global.ANIMATOR_DURATION_SCALE;
        Engine.start(
                getFilesDir().getPath(),
                vibrator != null && vibrator.hasVibrator(),
                Settings.Global.getFloat(getContentResolver(), animations, 1) == 0);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        view = new GameView(this);
        setContentView(view);
        if (Build.VERSION.SDK_INT >= 33) {
            backGesture = new BackGesture(this, new Runnable() {
                @Override
                public void run() {
                    goBack();
                }
            });
        }
    }

    @Override
    protected void onResume() {
        super.onResume();
        Engine.resume();
        onWindowFocusChanged(hasWindowFocus());
    }

    @Override
    protected void onPause() {
        Engine.pause();
        super.onPause();
    }

    @Override
    public void onWindowFocusChanged(boolean focused) {
        if (focused) {
            view.hideSystemBars();
        }
        Engine.setFocused(focused);
        GameView.wake();
    }

    @Override
    @SuppressWarnings("deprecation") // Its successor needs Android 13.
    public void onBackPressed() {
        if (Engine.canGoBack()) {
            goBack();
        } else {
            super.onBackPressed();
        }
    }

    private void goBack() {
        Engine.goBack();
        GameView.wake();
    }

    /** Runs and shows a frame. Returns whether another is wanted. */
    boolean frame() {
        boolean wantsAnother = Engine.frame(this);
        if (backGesture != null) {
            backGesture.setWanted(Engine.canGoBack());
        }
        return wantsAnother;
    }

    @Override
    @SuppressWarnings("deprecation") // Its successor needs Android 8.
    public void vibrate(long milliseconds) {
        vibrator.vibrate(milliseconds);
    }

    @Override
    public void exportFile(String name, byte[] file) {
        documents.askWhereToWrite(name, file);
    }

    @Override
    public void importFile() {
        documents.askWhatToRead();
    }

    @Override
    public void copyText(String text) {
        getSystemService(ClipboardManager.class).setPrimaryClip(ClipData.newPlainText(null, text));
    }

    @Override
    public void pasteText() {
        ClipData clip = getSystemService(ClipboardManager.class).getPrimaryClip();
        boolean isEmpty = clip == null || clip.getItemCount() == 0;
        CharSequence text = isEmpty ? null : clip.getItemAt(0).getText();
        Engine.paste(text == null ? "" : text.toString());
        GameView.wake();
    }

    @Override
    protected void onActivityResult(int request, int result, Intent answer) {
        boolean chosen = result == RESULT_OK && answer != null;
        documents.onAnswer(request, chosen ? answer.getData() : null);
    }

    /** Answers {@code adb shell dumpsys activity top}. */
    @Override
    public void dump(String indent, FileDescriptor file, PrintWriter out, String[] arguments) {
        out.println(indent + Engine.status());
    }
}
