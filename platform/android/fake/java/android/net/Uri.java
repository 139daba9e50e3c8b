package android.net;

import java.io.File;

public record Uri(File file) {}
