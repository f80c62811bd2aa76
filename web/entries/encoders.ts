// The page fetches this script when it first exports a film. The script leaves the encoders on its own script element.
import { type Encoders, gifEncoder, videoEncoder } from '../page/export/encoders.ts';

const encoders: Encoders = { video: videoEncoder, gif: gifEncoder };

Object.assign(document.currentScript as HTMLScriptElement, { encoders });
