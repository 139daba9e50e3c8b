package org.pentacade;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.ContentResolver;
import android.content.Intent;
import android.database.Cursor;
import android.net.Uri;
import android.provider.OpenableColumns;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Export and import through the system's document picker, which needs no permission. */
final class Documents {
    private static final int EXPORT = 1;
    private static final int IMPORT = 2;
    private static final String NO_PICKER = "This device has no app to choose a file with.";

    /** Static, because the picker's answer may come to a new Activity. */
    private static byte[] waitingExport;

    private final Activity activity;

    Documents(Activity activity) {
        this.activity = activity;
    }

    void askWhereToWrite(String name, byte[] file) {
        Intent intent = new Intent(Intent.ACTION_CREATE_DOCUMENT)
                .setType("application/octet-stream")
                .putExtra(Intent.EXTRA_TITLE, name);
        if (ask(intent, EXPORT)) {
            waitingExport = file;
        } else {
            Engine.reportExport(NO_PICKER);
        }
    }

    void askWhatToRead() {
        // Android knows no type for our extension.
        if (!ask(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), IMPORT)) {
            Engine.refuseImport(NO_PICKER);
        }
    }

    private boolean ask(Intent intent, int request) {
        try {
            activity.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request);
            return true;
        } catch (ActivityNotFoundException absent) {
            return false;
        }
    }

    /** The document is null if the player chose none. */
    void onAnswer(int request, Uri document) {
        if (request == IMPORT && document != null) {
            new Import(document).start();
        } else if (request == EXPORT) {
            if (document == null) {
                Engine.reportExport("Nothing was exported.");
            } else if (waitingExport == null) {
                Engine.reportExport("Android closed the app, so that file is empty. Export again.");
            } else {
                new Export(document, waitingExport).start();
            }
            waitingExport = null;
            GameView.wake();
        }
    }

    /** Works on a thread of its own, since a document may be on a server. */
    private abstract class Transfer extends Thread {
        final ContentResolver resolver = activity.getContentResolver();
        final Uri document;
        String name = "the file";
        boolean succeeded;

        Transfer(Uri document) {
            this.document = document;
        }

        abstract void transfer() throws IOException;

        /** Runs on the main thread. */
        abstract void report();

        @Override
        public void run() {
            try {
                findName();
                transfer();
                succeeded = true;
            } catch (IOException | RuntimeException | OutOfMemoryError failure) {
                // The document is another app's, which may throw anything, and of any size.
                failure.printStackTrace();
            }
            activity.runOnUiThread(new Runnable() {
                @Override
                public void run() {
                    report();
                    GameView.wake();
                }
            });
        }

        private void findName() {
            String[] column = {OpenableColumns.DISPLAY_NAME};
            try (Cursor row = resolver.query(document, column, null, null, null)) {
                if (row != null && row.moveToFirst() && row.getString(0) != null) {
                    name = row.getString(0);
                }
            }
        }
    }

    private final class Export extends Transfer {
        private final byte[] file;

        Export(Uri document, byte[] file) {
            super(document);
            this.file = file;
        }

        @Override
        void transfer() throws IOException {
            // Without "t", the end of a longer file that is being replaced may stay.
            try (OutputStream out = resolver.openOutputStream(document, "wt")) {
                out.write(file);
            }
        }

        @Override
        void report() {
            Engine.reportExport((succeeded ? "Exported to " : "Could not write ") + name + ".");
        }
    }

    private final class Import extends Transfer {
        private final int limit = Engine.largestImport();
        private byte[] file;

        Import(Uri document) {
            super(document);
        }

        /** Stops just past the limit, which is enough for the program to refuse the file. */
        @Override
        void transfer() throws IOException {
            try (InputStream in = resolver.openInputStream(document)) {
                ByteArrayOutputStream read = new ByteArrayOutputStream();
                byte[] buffer = new byte[1 << 16];
                int count;
                while (read.size() <= limit && (count = in.read(buffer)) >= 0) {
                    read.write(buffer, 0, count);
                }
                file = read.toByteArray();
            }
        }

        @Override
        void report() {
            if (succeeded) {
                Engine.deliver(name, file);
            } else {
                Engine.refuseImport("Could not read " + name + ".");
            }
        }
    }
}
