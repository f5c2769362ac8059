// Runs the library: see wasm/main.go. Each message brings a port for its answer.
importScripts("/wasm_exec.js");

let started;

async function start(engine) {
  const go = new Go();
  go.run(await WebAssembly.instantiate(engine, go.importObject));
}

onmessage = ({ data: { engine, request }, ports: [port] }) => {
  started ??= start(engine);
  started.then(() => port.postMessage(handle(request))).catch(reportError);
};
