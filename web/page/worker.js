// Runs one search, in a copy of the game. See `background.js`.

const PAGE_BYTES = 65536;

onmessage = ({ data: { module, copy, search } }) => {
  const { memory, find } = new WebAssembly.Instance(module, refusals(module)).exports;
  memory.grow((copy.byteLength - memory.buffer.byteLength) / PAGE_BYTES);
  new Uint8Array(memory.buffer).set(new Uint8Array(copy));
  const address = find(search) >>> 0;
  const rest = new Uint8Array(memory.buffer, address);
  postMessage(new TextDecoder().decode(rest.subarray(0, rest.indexOf(0))));
};

// A search only computes, so each import is an error.
function refusals(module) {
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    (imports[from] ??= {})[name] = () => {
      throw new Error(`a search called ${name}`);
    };
  }
  return imports;
}
