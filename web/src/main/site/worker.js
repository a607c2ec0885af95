// Starts the engine that the worker's name asks for, and then answers the page's questions in order.

/**
 * The exports of fourinarow.web.worker.Engine.
 * @typedef {object} Engine
 * @property {(wasm: boolean) => boolean} start
 * @property {(bytes: Int8Array) => void} loadBook
 * @property {(question: string) => boolean} usesBook
 * @property {(question: string) => string} answer
 */

const BOOK_WAIT_MILLIS = 3000;
const isWasm = self.name === "wasm";

/** @param {string} file */
const script = (file) => import(new URL(file, import.meta.url).href);

/** @param {string} file */
async function bytes(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return new Int8Array(await response.arrayBuffer());
}

/** @returns {Promise<Engine>} */
async function loadWasm() {
  const [loader, module] = await Promise.all([script("wasm-loader.js"), bytes("engine.wasm")]);
  // Bytes make the host's MIME type irrelevant, and the default of 2 GiB has failed on iOS.
  return (await loader.load(module, { memory: { maxSize: 16 << 20 } })).exports;
}

/** A rejected promise would never reach the page's onerror. @param {unknown} error */
const report = (error) => postMessage(`failed: ${error}`);

async function serve() {
  /** @type {Engine} */
  const engine = await (isWasm ? loadWasm() : script("engine.js"));
  if (!engine.start(isWasm)) throw new Error("the self-test gave a wrong result");

  // Without its book the engine still plays, and says "not known" where it would have looked.
  const book = bytes("book.bin")
    .then(engine.loadBook)
    .catch(() => {});
  /** @type {Promise<unknown> | undefined} */
  let bookOrDeadline;

  /** @param {string} question */
  async function answer(question) {
    if (engine.usesBook(question)) {
      bookOrDeadline ??= Promise.race([book, new Promise((late) => setTimeout(late, BOOK_WAIT_MILLIS))]);
      await bookOrDeadline;
    }
    postMessage(engine.answer(question));
  }
  self.onmessage = (event) => answer(event.data).catch(report);
  postMessage("ready");
}

serve().catch(report);
