package android.view;

public record KeyEvent(int getUnicodeChar) {}
