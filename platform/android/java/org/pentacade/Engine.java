package org.pentacade;

import android.view.Surface;

/**
 * Every call into Rust, whose side is {@code platform/src/android/border.rs}. All are made on the
 * main thread.
 */
final class Engine {
    /** What the program asks of Android. Rust finds these methods by name. */
    interface Host {
        void vibrate(long milliseconds);

        /** Lets the player keep a file. The outcome goes to {@link Engine#reportExport}. */
        void exportFile(String name, byte[] file);

        /** Lets the player choose a file, which goes to {@link Engine#deliver}. */
        void importFile();

        void copyText(String text);

        /** Gives the clipboard's text to {@link Engine#paste}. */
        void pasteText();
    }

    static final int TOUCH_DOWN = 0;
    static final int TOUCH_MOVE = 1;
    static final int TOUCH_UP = 2;
    static final int TOUCH_CANCEL = 3;

    static {
        System.loadLibrary("pentacade");
    }

    private Engine() {}

    /** Starts the program, unless an earlier Activity of this process has. */
    static native void start(String dataFolder, boolean canVibrate, boolean reduceMotion);

    static native void resume();

    /** Stops the game and the sound, and returns once everything is saved. */
    static native void pause();

    static native void setFocused(boolean focused);

    /** Lets go of the last surface, and draws to this one unless it is null. */
    static native void setSurface(Surface surface);

    /** The size and the four insets are in pixels. */
    static native void setDisplay(
            int width, int height, float density, int left, int top, int right, int bottom);

    /** Runs and shows a frame. Returns whether another is wanted. */
    static native boolean frame(Host host);

    static native void touch(int phase, int id, float x, float y);

    /** Returns whether the program has a use for the key. */
    static native boolean key(int code, boolean down);

    static native void type(int character);

    /** If not, Back is the system's, and leaves the app. */
    static native boolean canGoBack();

    static native void goBack();

    /** In bytes. The program refuses a file that is any longer. */
    static native int largestImport();

    static native void deliver(String name, byte[] file);

    /** Takes a sentence for the player. */
    static native void refuseImport(String reason);

    /** Takes a sentence for the player. */
    static native void reportExport(String outcome);

    static native void paste(String text);

    /** The screen, its widgets and the game, as a line of JSON. */
    static native String status();
}
