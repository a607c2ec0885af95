/** The engine's side of the Web Worker, compiled to Wasm GC and to JavaScript. */
@NullMarked
package fourinarow.web.worker;

import org.jspecify.annotations.NullMarked;
