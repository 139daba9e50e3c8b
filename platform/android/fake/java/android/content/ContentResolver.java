package android.content;

import android.database.Cursor;
import android.net.Uri;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;

public class ContentResolver {
    public final InputStream openInputStream(Uri document) throws FileNotFoundException {
        return new FileInputStream(document.file());
    }

    public final OutputStream openOutputStream(Uri document, String mode)
            throws FileNotFoundException {
        return new FileOutputStream(document.file(), !mode.contains("t"));
    }

    public final Cursor query(
            Uri document, String[] columns, String filter, String[] values, String order) {
        return new Cursor() {
            @Override
            public boolean moveToFirst() {
                return true;
            }

            @Override
            public String getString(int column) {
                return document.file().getName();
            }

            @Override
            public void close() {}
        };
    }
}
