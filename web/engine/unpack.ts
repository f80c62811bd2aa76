import { inflateSync, strToU8 } from 'fflate/browser';

/** Gives a module's WebAssembly from its `packed` text. */
export default function unpack(packed: string): Uint8Array {
  const isLatin1 = true;
  return inflateSync(strToU8(atob(packed), isLatin1));
}
