// The page fetches this script when it first exports a film.
import { type Encoders, gifEncoder, videoEncoder } from '../page/export/encoders.ts';
import { providePart } from '../page/scripts.ts';

const encoders: Encoders = { video: videoEncoder, gif: gifEncoder };

providePart(encoders);
