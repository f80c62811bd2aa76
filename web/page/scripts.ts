import type { ModuleCode, WasmModule } from '../engine/protocol.ts';

/** Runs a file that lies beside the page. It is a classic script, since modules do not load from `file://`. */
export function runScript(file: string): Promise<HTMLScriptElement> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: file });
    script.onload = () => resolve(script);
    script.onerror = () => reject(new Error(`${file} could not be loaded`));
    document.head.append(script);
  });
}

/** A module that is fetched at its first use. Its file leaves the code on its own script element. */
export function moduleIn(file: string): WasmModule {
  let code: ModuleCode | undefined;
  async function fetchCode(): Promise<ModuleCode> {
    code = await (Reflect.get(await runScript(file), 'wasmModule') as WasmModule).load();
    return code;
  }
  return { load: () => code ?? fetchCode() };
}
