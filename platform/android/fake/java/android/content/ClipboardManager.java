package android.content;

import phone.Phone;

public class ClipboardManager {
    private static ClipData primary;

    public void setPrimaryClip(ClipData clip) {
        primary = clip;
        Phone.note("copy " + clip.getItemAt(0).getText());
    }

    public ClipData getPrimaryClip() {
        return primary;
    }
}
