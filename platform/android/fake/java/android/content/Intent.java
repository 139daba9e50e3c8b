package android.content;

import android.net.Uri;

public class Intent {
    private String description;
    private Uri data;

    public Intent(String action) {
        description = action;
    }

    public Intent setType(String type) {
        return with(type);
    }

    public Intent addCategory(String category) {
        return with(category);
    }

    public Intent putExtra(String name, String value) {
        return with(value);
    }

    public Intent setData(Uri data) {
        this.data = data;
        return this;
    }

    public Uri getData() {
        return data;
    }

    @Override
    public String toString() {
        return description;
    }

    private Intent with(String part) {
        description += " " + part;
        return this;
    }
}
