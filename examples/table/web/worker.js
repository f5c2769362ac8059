// Runs the library, which answers through postMessage. See wasm/main.go.
importScripts("/wasm_exec.js");

const go = new Go();
const started = WebAssembly.instantiateStreaming(fetch("/engine.wasm"), go.importObject).then(({ instance }) => {
  go.run(instance);
});
onmessage = (event) => started.then(() => handle(event.data)).catch(reportError);
