import { inflateSync, strToU8 } from 'fflate/browser';

/** Recovers a module's WebAssembly from the text that the build embeds in scripts, which is deflated and in base 64. */
export default function unpack(packed: string): Uint8Array {
  const isLatin1 = true;
  return inflateSync(strToU8(atob(packed), isLatin1));
}
