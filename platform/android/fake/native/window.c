// A Surface as an X window, to which Mesa's EGL can draw.

#include <X11/Xlib.h>
#include <dlfcn.h>
#include <jni.h>
#include <stdbool.h>

static Display *display;
static int holds;
static bool context_lost;

static void *from_mesa(const char *name) { return dlsym(dlopen("libEGL.so.1", RTLD_NOW), name); }

static Window window_of(JNIEnv *env, jobject surface) {
    jclass class = (*env)->GetObjectClass(env, surface);
    return (*env)->GetLongField(env, surface, (*env)->GetFieldID(env, class, "window", "J"));
}

jlong Java_android_view_Surface_open(JNIEnv *, jclass) {
    if (!display) display = XOpenDisplay(NULL);
    Window window = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XMapRaised(display, window);
    XSync(display, False);
    return window;
}

void Java_android_view_Surface_resize(JNIEnv *env, jobject surface, jint width, jint height) {
    XResizeWindow(display, window_of(env, surface), width, height);
    XSync(display, False);
}

void Java_android_view_Surface_close(JNIEnv *env, jobject surface) {
    XDestroyWindow(display, window_of(env, surface));
    XSync(display, False);
}

jint Java_android_view_Surface_holds(JNIEnv *, jclass) { return holds; }

Window ANativeWindow_fromSurface(JNIEnv *env, jobject surface) {
    holds++;
    return window_of(env, surface);
}

void ANativeWindow_release(Window) { holds--; }

void Java_android_view_Surface_loseContext(JNIEnv *, jclass) { context_lost = true; }

// Once the context is lost, Mesa's own swap is kept from the app until it makes another.
unsigned eglSwapBuffers(void *egl_display, void *surface) {
    unsigned (*swap)(void *, void *) = from_mesa("eglSwapBuffers");
    return !context_lost && swap(egl_display, surface);
}

void *eglCreateContext(void *egl_display, void *config, void *share, const int *with) {
    void *(*create)(void *, void *, void *, const int *) = from_mesa("eglCreateContext");
    context_lost = false;
    return create(egl_display, config, share, with);
}
