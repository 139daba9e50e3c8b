// The canvas's WebGL context, which a browser can take away and give back at any time.

/** What gl.js and the renderer cannot do without. */
const EXTENSIONS = ["ANGLE_instanced_arrays", "OES_vertex_array_object", "WEBGL_depth_texture"];

/** @type {WebGLRenderingContext | null} */
let context = null;
/** Whether the context has come back since the renderer was made. */
let restored = false;

/** Makes the context that gl.js will be handed, and says whether it will do. */
export function openWebGl() {
  // The shader smooths its own edges; multisampling would only cost time.
  context = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
  return EXTENSIONS.every((name) => context?.getExtension(name));
}

/** This changes before either event tells of it. */
export function canDraw() {
  return context?.isContextLost() === false;
}

/** Waits, if it must, until there is a context to make the first renderer in. */
export async function untilDrawable() {
  while (!canDraw()) {
    await new Promise((resolve) => {
      canvas.addEventListener("webglcontextrestored", resolve, { once: true });
    });
  }
  restored = false;
}

/** @param {() => void} onLost @param {() => void} onRestored */
export function watchContext(onLost, onRestored) {
  canvas.addEventListener("webglcontextlost", (event) => {
    // Or the browser would never give it back.
    event.preventDefault();
    onLost();
  });
  canvas.addEventListener("webglcontextrestored", () => {
    // The extensions that gl.js holds went with the old context.
    init_webgl(1);
    restored = true;
    onRestored();
  });
}

/** True once after each return of the context, when the program must make its renderer again. */
export function takeRestoredContext() {
  const answer = restored;
  restored = false;
  return answer;
}
