export type Key = 'Enter' | 'Escape' | 'Space' | 'ArrowDown';

/** One tab of a browser with a new profile. */
export interface Driver {
  open(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  press(key: Key): Promise<unknown>;
  /** The expression's value in the page, awaited if it is a promise. */
  evaluate(expression: string): Promise<any>;
  close(): Promise<unknown>;
}
