/** Node has WebAssembly, but only the browser's type library describes it. This is the part that reading pictures uses. */
declare namespace WebAssembly {
  type Imports = Record<string, Record<string, unknown>>;

  function compile(bytes: ArrayBuffer): Promise<Module>;

  class Instance {
    constructor(module: Module, imports: Imports);
    readonly exports: Record<string, unknown>;
  }

  class Memory {
    readonly buffer: ArrayBuffer;
    grow(pages: number): number;
  }
}
