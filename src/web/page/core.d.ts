// The C++ in src/web, as bindings.cpp shows it to JavaScript. The C++ headers give the contracts.

export type Vec = { x: number; y: number };
export type Rect = { left: number; top: number; width: number; height: number };
export type Insets = { top: number; right: number; bottom: number; left: number };
export type Colour = { red: number; green: number; blue: number; alpha: number };
export type Enumerator = { value: number };

export type Box = {
  rect: Rect;
  fill: Colour;
  radius: number;
  stroke: Colour;
  width: number;
  fadeTo: Colour;
};
export type Oval = { rect: Rect; fill: Colour; stroke: Colour; width: number };
export type Glow = { rect: Rect; colour: Colour };
export type TextStyle = {
  rect: Rect;
  size: number;
  colour: Colour;
  align: Enumerator;
  bold: boolean;
  fit: Enumerator;
  angle: number;
};
export type Picture = { name: string; rect: Rect; opacity: number };
export type Stamp = { at: Vec; scale: number; angle: number; opacity: number; glides: boolean };
export type Sound = { name: string; semitones: number; pan: number; volume: number };
/** A sound's `bytes` are as packed_sound.js packs them. */
export type ThemePart = { name: string; type: string; bytes: Uint8Array<ArrayBuffer> };

export type GestureKind =
  | 'keyDown'
  | 'keyRepeat'
  | 'keyUp'
  | 'type'
  | 'point'
  | 'press'
  | 'release'
  | 'scroll'
  | 'tilt'
  | 'interrupt'
  | 'unplug'
  | 'back'
  | 'focus'
  | 'choose'
  | 'edit';

export type OutlineNode = {
  role: 'heading' | 'text' | 'button' | 'toggle' | 'stepper' | 'slider' | 'textBox';
  id: string;
  label: string;
  value: string;
  isOn: boolean;
  isPart: boolean;
  /** It is in the part that may scroll, and its box is from the top left of all that is there. */
  isListed: boolean;
  box: Rect;
};
export type Outline = {
  title: string;
  notice: string;
  textScale: number;
  highContrast: boolean;
  /** Empty while the keys are a game's. */
  focused: string;
  list: { box: Rect; offset: number; most: number };
  nodes: OutlineNode[];
};

export type NamedBytes = { name: string; bytes: Uint8Array<ArrayBuffer> };
export type ShareDetails = {
  name: string;
  privacy: string;
  link: string;
  linkNote: string;
  hasQrCode: boolean;
  linkOpensAnywhere: boolean;
  qrNote: string;
  hasRecording: boolean;
  isForTeacher: boolean;
};
export type Verdict = { grade: 'pass' | 'caution' | 'fail'; words: string; json: string };

/** What the page lends to the C++. */
export interface Browser {
  files: import('./storage/files.js').Files;
  unicode: typeof import('./text/unicode.js');
  zlib: typeof import('./share/zlib.js');
  painter: import('./paint/painter.js').Painter;
  ruler: typeof import('./paint/ruler.js');
  keys: typeof import('./input/key_names.js');
  languages: typeof import('./text/languages.js');
  speaker: import('./sound/speaker.js').Speaker;
  canFillScreen: boolean;
  isTouched: boolean;
  prefersReducedMotion: boolean;
  useTheme(images: ThemePart[], sounds: ThemePart[]): void;
  setFullscreen(on: boolean): void;
  askForText(): void;
  askForFile(): void;
  askForRecordings(): void;
  copyText(text: string): void;
  download(file: NamedBytes): void;
  readPicture(file: NamedBytes, longestSide: number): void;
  paintLetter(letter: string, side: number): ImageData;
  share(): void;
  checkRecording(): void;
  startReading: typeof import('./reader/client.js').startReading;
  freshSeed(): number;
}

export interface Page {
  handle(
    kind: Enumerator,
    text: string,
    at: Vec,
    isTouch: boolean,
    seconds: number,
    source: number,
  ): void;
  setShape(width: number, height: number, density: number, insets: Insets): number;
  runFrame(seconds: number): boolean;
  /** An Outline, as JSON. */
  outline(): string;
  describe(): string;
  cursor(): string;
  isAtLauncher(): boolean;
  isMaking(): boolean;
  takePicture(image: ImageData | null): void;
  noteCopied(): void;
  isPlaying(): boolean;
  observe(): string;
  place(point: Vec): Vec | null;
  notify(message: string): void;
  noteFullscreen(on: boolean): void;
  noteChangeByOtherTab(path: string): void;
  openFiles(files: NamedBytes[]): void;
  report(files: NamedBytes[]): void;
  openPastedText(text: Uint8Array): void;
  openChallenge(json: string): void;
  shareDetails(ownAddress: string): ShareDetails | null;
  savedPage(builtPage: Uint8Array): NamedBytes | null;
  isInSavedGame(): boolean;
  unsavedChallenge(): string;
  recording(): NamedBytes | null;
  verify(name: string, bytes: ArrayBuffer): Verdict;
}

export interface Core {
  Page: new (browser: Browser) => Page;
  GestureKind: Record<GestureKind, Enumerator>;
  maxFileBytes: number;
  holdsLink(text: string): boolean;
  fitLine(
    line: { em: number; length: number; above: number; below: number },
    width: number,
    height: number,
    align: number,
  ): { across: number; down: number; left: number; baseline: number };
}

export default function loadCore(options: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (made: WebAssembly.Instance) => void): {};
}): Promise<Core>;
