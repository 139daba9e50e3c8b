// What Android's C library has and glibc lacks, and logcat as standard error.

#include <errno.h>
#include <stdio.h>

int *__errno(void) { return &errno; }

// Rust's runtime for arm64 asks which processor this is. No property is set.
int __system_property_get(const char *, char *value) { return *value = 0; }

int __android_log_write(int priority, const char *tag, const char *text) {
    return fprintf(stderr, "logcat %d %s: %s\n", priority, tag, text);
}
