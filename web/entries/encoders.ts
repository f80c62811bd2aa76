// Fetched when the first film is exported. It leaves its value on its own script element.
import type { Encoders } from '../page/export/encoder.ts';
import { gifEncoder } from '../page/export/gif-encoder.ts';
import { videoEncoder } from '../page/export/video-encoder.ts';

const encoders: Encoders = { video: videoEncoder, gif: gifEncoder };

Object.assign(document.currentScript as HTMLScriptElement, { encoders });
