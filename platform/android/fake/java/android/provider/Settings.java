package android.provider;

import android.content.ContentResolver;

public final class Settings {
    public static final class Global {
        public static float getFloat(ContentResolver resolver, String name, float usual) {
            return usual;
        }
    }
}
