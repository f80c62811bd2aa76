import { oneOf, type Schema } from './schema.ts';

/** How an element presents itself, whatever its question. */
export interface Presentation {
  /** `auto` follows the surrounding page, and `system` the reader's device. */
  theme: 'auto' | 'system' | 'light' | 'dark';
  controls: 'auto' | 'none';
}

export const presentationSchema: Schema<Presentation> = {
  theme: oneOf(['auto', 'system', 'light', 'dark']),
  controls: oneOf(['auto', 'none']),
};
