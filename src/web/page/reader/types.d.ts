// What passes between the page, the reading worker and bridge/reading_worker.cpp.

/** `reading` is JSON that only the C++ reads. */
export type Request = { game: string; name: string; bytes: Uint8Array<ArrayBuffer>; reading: string };

/** What the worker is sent. It words its errors from the catalogue. */
export type Order = {
  module: WebAssembly.Module;
  request: Request;
  catalogue: import('../text/locale.js').Catalogue;
};

/** `result` is such JSON too. A `failure` is the worker's own, and does not name the file. */
export type Outcome = { result: string; text: Uint8Array } | { failure: string };

/** The C++ looks at it on every frame. */
export type Job = { progress: number; outcome?: Outcome; cancel(): void };

/** A page's text has a line for every four of `boxes`: left, top, width and height. */
export type Pdf = { title: string; pages: { height: number; text: string; boxes: number[] }[] };

/** A number is one of refusal.js, and a string is the message of some other failure. */
export type Answer<Value> = Value | number | string;

export type ExtractPdf = (
  bytes: Uint8Array<ArrayBuffer>,
  progress: (share: number) => void,
) => Promise<Answer<Pdf>>;

export interface ReaderCore {
  readFile(
    request: Request,
    tools: {
      parsers: typeof import('./parsers.js') & { pdf: Answer<Pdf> };
      unicode: typeof import('../text/unicode.js');
      language: string;
      locale: ReturnType<typeof import('../text/locale.js').localeOf>;
      progress(share: number): void;
    },
  ): Outcome;
}

declare global {
  /** Defined only in a worker that was made for a PDF. */
  var extractPdf: ExtractPdf | undefined;
  /** In Base64, by name. scripts/web/reader-scripts.js chooses them. */
  const CHARACTER_MAPS: Record<string, string>;
}
