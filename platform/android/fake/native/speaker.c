// As much of OpenSL ES as quad-snd uses. It keeps a tape, in the file that PHONE_TAPE names: an E
// for each engine made, and for each buffer played a # if it has sound and a dot if not.

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { SUCCESS = 0, PLAYING = 3, BUFFER_MICROSECONDS = 23000 };

// An interface is a pointer to a pointer to its table of functions.
typedef void *const *const *Interface;
typedef void Refill(Interface queue, void *context);

static void *const object_table[4], *const engine_table[8], *const play_table[1];
static void *const queue_table[4];
static void *const *const object = object_table, *const *const engine = engine_table;
static void *const *const play = play_table, *const *const queue = queue_table;

// Here an interface's id is the interface itself.
const Interface SL_IID_ENGINE = &engine, SL_IID_PLAY = &play, SL_IID_BUFFERQUEUE = &queue;

static Refill *refill;
static void *refill_context;
static atomic_bool playing;

static void record(char mark) {
    FILE *tape = fopen(getenv("PHONE_TAPE"), "a");
    fputc(mark, tape);
    fclose(tape);
}

static void *drain(void *) {
    while (playing) {
        refill(&queue, refill_context);
        usleep(BUFFER_MICROSECONDS);
    }
    return NULL;
}

static int realize(Interface, int) { return SUCCESS; }

static int get_interface(Interface, Interface id, Interface *found) {
    *found = id;
    return SUCCESS;
}

static int create_object(Interface, Interface *created) {
    *created = &object;
    return SUCCESS;
}

static int set_play_state(Interface, int state) {
    static pthread_t thread;
    if (playing == (state == PLAYING)) return SUCCESS;
    playing = state == PLAYING;
    return playing ? pthread_create(&thread, NULL, drain, NULL) : pthread_join(thread, NULL);
}

static int enqueue(Interface, const float *samples, unsigned bytes) {
    char mark = '.';
    for (unsigned index = 0; index < bytes / sizeof *samples; index++) {
        if (samples[index] != 0) mark = '#';
    }
    record(mark);
    return SUCCESS;
}

static int register_callback(Interface, Refill *callback, void *context) {
    refill = callback;
    refill_context = context;
    return SUCCESS;
}

static void *const object_table[4] = {[0] = realize, [3] = get_interface};
// CreateAudioPlayer and CreateOutputMix.
static void *const engine_table[8] = {[2] = create_object, [7] = create_object};
static void *const play_table[1] = {set_play_state};
static void *const queue_table[4] = {[0] = enqueue, [3] = register_callback};

int slCreateEngine(Interface *created) {
    record('E');
    return create_object(NULL, created);
}
