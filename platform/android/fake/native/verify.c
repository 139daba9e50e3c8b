// Has the app's library, the first argument, verify the replay on standard input.

#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>

static unsigned char replay[64 << 20];

int main(int, char **arguments) {
    void *library = dlopen(arguments[1], RTLD_NOW);
    bool (*verify)(const unsigned char *, size_t) =
        library ? dlsym(library, "pentacade_verify_replay") : NULL;
    if (!verify) {
        fprintf(stderr, "%s\n", dlerror());
        return 2;
    }
    return verify(replay, fread(replay, 1, sizeof replay, stdin)) ? 0 : 1;
}
