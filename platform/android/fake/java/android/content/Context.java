package android.content;

import android.os.Vibrator;
import java.io.File;

public class Context {
    public File getFilesDir() {
        return new File(System.getProperty("phone.files"));
    }

    public ContentResolver getContentResolver() {
        return new ContentResolver();
    }

    public final <T> T getSystemService(Class<T> type) {
        return type.cast(type == ClipboardManager.class ? new ClipboardManager() : new Vibrator());
    }
}
