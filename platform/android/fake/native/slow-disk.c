// Preloaded, it makes every flush to the disk take PHONE_FLUSH_MILLISECONDS.

#include <stdlib.h>
#include <unistd.h>

int fsync(int) { return usleep(1000 * atoi(getenv("PHONE_FLUSH_MILLISECONDS"))); }
