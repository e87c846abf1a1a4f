// What passes between the page, the reading worker and reader_bindings.cpp.

/** Any further fields reach the C++ as they are. */
export type Request = {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
  format?: string;
  encoding?: string;
  [field: string]: unknown;
};

/** A failure's message does not name the file. If it is undecodable, another encoding may help. */
export type Outcome = { value: unknown } | { failure: string; isUndecodable: boolean };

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
      unicode: typeof import('../unicode.js');
      progress(share: number): void;
    },
  ): Outcome;
}

declare global {
  /** Defined only in a worker that was made for a PDF. */
  var extractPdf: ExtractPdf | undefined;
  /** In Base64, by name. scripts/reader-scripts.js chooses them. */
  const CHARACTER_MAPS: Record<string, string>;
}
