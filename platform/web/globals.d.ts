// The globals of miniquad's gl.js and quad-snd's audio.js that the page uses, and its own.

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: WebAssembly.ModuleImports };
declare const plugins: unknown[];
declare let wasm_exports: Exports;
declare let wasm_memory: WebAssembly.Memory;
declare let audio_context: AudioContext | undefined;
declare function register_plugins(plugins: unknown[]): void;
declare function init_webgl(version: 1): void;
declare function into_sapp_keycode(code: string): number;

/** The program's exports: miniquad's, then our own. */
type Exports = {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  focus(focused: boolean): void;
  key_down(key: number, modifiers: number, repeat: boolean): void;
  key_press(character: number): void;
  key_up(key: number, modifiers: number): void;
  mouse_move(x: number, y: number): void;
  mouse_down(x: number, y: number, button: number): void;
  mouse_up(x: number, y: number, button: number): void;
  mouse_wheel(x: number, y: number): void;
  touch(phase: number, id: number, x: number, y: number): void;
} & Record<PageRequest, () => void>;

/** The exports of platform/src/web/border.rs. */
type PageRequest =
  | "pentacade_status"
  | "pentacade_verify_replay"
  | "pentacade_save"
  | "pentacade_expect_file"
  | "pentacade_chosen_file"
  | "pentacade_dropped_file"
  | "pentacade_unreadable_file"
  | "pentacade_pasted";

type Bytes = Uint8Array<ArrayBuffer>;

interface Window {
  pentacade: {
    /** Settles once loading is over: true if the program runs. */
    ready: Promise<boolean>;
    /** The screen, its widgets and the game's report. */
    status(): unknown;
    /** The line that `pentacade replay --verify` prints. Throws what it would complain of. */
    verifyReplay(bytes: ArrayBuffer | Uint8Array): string;
  };
}
