// What the page, the build and the two Rust modules pass to one another.

/** Left, top, width and height, in the stage's CSS pixels. */
type Rect = [number, number, number, number];

/** An id is a region's name, a slash, and the control's own id. */
type Control = { id: string; label: string; rect: Rect } & (
  | { kind: "button"; enabled: boolean; pressed: boolean | null; effect: Effect | null }
  | { kind: "field"; value: string; search: boolean }
  | { kind: "slider"; value: string; place: number; steps: number }
  | { kind: "text" | "heading" }
);

interface Plot {
  name: string;
  title: string;
  rect: Rect;
  points: [number, number][];
  sketch: boolean;
}

/** From `publish` in src/platform/web.rs. */
interface State {
  address: string | null;
  unseen: string | null;
  status: string;
  /** A passing message, or the selected point. */
  news: string;
  selection: boolean;
  /** The control that has the keyboard, as the lab sees it. */
  focus: string | null;
  busy: boolean;
  lang: string;
  background: string;
  card: string;
  ink: string;
  kiosk: boolean;
  embed: boolean;
  lesson: boolean;
  dialog: string | null;
  /** The name to give a pasted table. */
  pasted: string;
  controls: Control[];
  plots: Plot[];
  scrollers: Rect[];
}

/** From `carry_out` in the same file. */
type Effect =
  | { kind: "full-screen" | "pick-file" | "render-error" }
  | { kind: "remember"; name: string; text: string }
  | { kind: "copy"; text: string }
  | { kind: "read-table"; request: object }
  | { kind: "save"; extension: string; name: string; address: string };

interface Message {
  id: string;
  args: [string, object][];
}

/** `Sent` in src/platform/events.rs, but for `Table` and `Reread`, which are passed on as JSON. */
type Sent =
  | { Key: { key: string; ctrl: boolean; shift: boolean } }
  | { Press: string }
  | { Slide: [string, number] }
  | { Fill: [string, string] }
  | { Toast: Message }
  | { Focus: string | null }
  | { Lesson: [string, string, []] }
  | { Notice: Message };

type Job =
  | { kind: "read-table"; bytes: ArrayBuffer; request: object }
  | { kind: "decode"; bytes: ArrayBuffer }
  | { kind: "render"; extension: string; address: string };

/** A refusal is a `Message` as JSON. With neither field, the module has crashed. */
interface Outcome {
  result?: string | Uint8Array<ArrayBuffer>;
  refusal?: string;
}

interface WasmFile {
  file: string;
  size: number;
  /** In the single file only: the module, as gzip in base 64. */
  packed?: string;
}

interface Release {
  id: string;
  lab: WasmFile;
  tools: WasmFile;
}

// The build fills these in.
declare const RELEASE: Release;
declare const SMALL_FILES: string[];
declare const TOOLS_WORKER: string;

declare module "lab-module" {
  export default function init(from: { module_or_path: Response }): Promise<{ memory: WebAssembly.Memory }>;
  export function start(address: string, script: string | undefined, kept: string | undefined, device: string): void;
  export function tell(json: string): void;
}

declare module "tools-module" {
  export default function init(from: { module_or_path: ArrayBuffer }): Promise<unknown>;
  export function read_table(bytes: Uint8Array, request: string): string;
  export function decode(bytes: Uint8Array): string;
  export function render(extension: string, address: string): Uint8Array<ArrayBuffer>;
}
