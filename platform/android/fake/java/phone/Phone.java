package phone;

import android.app.Activity;
import android.content.Intent;
import android.net.Uri;
import android.view.DisplayCutout;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.Surface;
import android.view.SurfaceView;
import android.view.View;
import android.view.WindowInsets;
import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.pentacade.MainActivity;

/**
 * Plays Android's part on a desktop JVM, beside fakes of the classes that the app uses. Each line
 * of standard input is a command for the main thread, and gets one line in reply.
 */
public final class Phone {
    public static final ScheduledExecutorService MAIN_THREAD =
            Executors.newSingleThreadScheduledExecutor();
    public static int pickerRequest;

    /** What the app has asked of the system. */
    private static final List<String> NOTES = new ArrayList<>();

    private static Activity.Controls activity;
    private static View view;
    /** The surface of the Activity before this one. */
    private static SurfaceView.Holder oldHolder;

    private Phone() {}

    public static void main(String[] arguments) {
        new BufferedReader(new InputStreamReader(System.in)).lines().forEach(line -> {
            String[] words = line.split("\t");
            MAIN_THREAD.execute(orCrash(() -> System.out.println(obey(words))));
        });
        Runtime.getRuntime().halt(0);
    }

    public static void note(String request) {
        NOTES.add(request);
    }

    /** An exception on the main thread ends an app, but an executor would hide it. */
    public static Runnable orCrash(Runnable task) {
        return () -> {
            try {
                task.run();
            } catch (RuntimeException | Error crash) {
                crash.printStackTrace();
                Runtime.getRuntime().halt(1);
            }
        };
    }

    private static Object obey(String[] words) {
        int[] n = Arrays.stream(words).filter(word -> word.matches("\\d+"))
                .mapToInt(Integer::parseInt).toArray();
        switch (words[0]) {
            case "create" -> create();
            case "resume" -> activity.resume();
            case "pause" -> activity.pause();
            case "blur" -> activity.blur();
            case "show" -> holder().show(n[0], n[1]);
            case "hide" -> holder().hide();
            case "hide-old" -> oldHolder.hide();
            case "lose-context" -> Surface.loseContext();
            case "bars" -> view.onApplyWindowInsets(new WindowInsets(n[0], n[1], n[2], n[3], null));
            case "cutout" -> view.onApplyWindowInsets(
                    new WindowInsets(0, 0, 0, 0, new DisplayCutout(n[0], n[1], n[2], n[3])));
            case "touch" -> view.onTouchEvent(
                    new MotionEvent(n[0], n[1], Arrays.copyOfRange(n, 2, n.length)));
            case "key" -> press(n[0], new KeyEvent(n[1]));
            case "back" -> activity.back();
            case "pick" -> activity.answer(
                    pickerRequest, new Intent("").setData(new Uri(new File(words[1]))));
            case "pick-nothing" -> activity.answer(pickerRequest, null);
            case "wrong-thread" -> new Thread(activity::dump).start();
            default -> {
                return answer(words[0]);
            }
        }
        return "";
    }

    private static Object answer(String question) {
        return switch (question) {
            case "status" -> activity.dump();
            case "notes" -> String.join("\t", NOTES);
            case "holds" -> Surface.holds();
            default -> throw new IllegalArgumentException(question);
        };
    }

    private static void create() {
        oldHolder = view == null ? null : holder();
        Activity created = new MainActivity();
        activity = created.new Controls();
        view = activity.create();
    }

    private static SurfaceView.Holder holder() {
        return (SurfaceView.Holder) ((SurfaceView) view).getHolder();
    }

    private static void press(int code, KeyEvent event) {
        boolean down = view.onKeyDown(code, event);
        boolean up = view.onKeyUp(code, event);
        if (!down && !up) {
            note("system key " + code);
        }
    }
}
