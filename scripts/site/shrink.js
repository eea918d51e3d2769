// Makes the page's wasm smaller to download than wasm-opt alone does.
import binaryen from "binaryen";

const { Features } = binaryen;
/** What Rust emits, and no more: wasm-opt would use any other feature that it was allowed. */
const FEATURES = [
  Features.BulkMemory,
  Features.BulkMemoryOpt,
  Features.Multivalue,
  Features.MutableGlobals,
  Features.NontrappingFPToInt,
  Features.ReferenceTypes,
  Features.SignExt,
  Features.SIMD128,
].reduce((all, feature) => all | feature);

/** The functions that word a panic's message. A panic still stops the app; a debug build also says why. */
const PANICKING = /^(core|std|alloc)\S*::(panicking::panic\w*|\w+_fail(ed|_rt)?|capacity_overflow|handle_error)\b/;

/** @param {Buffer} wasm with its names still in it */
export function optimised(wasm) {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const code = module.getFunctionByIndex(index);
    if (PANICKING.test(binaryen.getFunctionInfo(code).name))
      Reflect.get(binaryen, "Function").setBody(code, module.unreachable());
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setZeroFilledMemory(true);
  // Small functions, with like ones side by side, are what gzip does best on.
  binaryen.setOneCallerInlineMaxSize(0);
  module.optimize();
  module.runPasses(["reorder-functions-by-name", "strip-producers"]);
  return Buffer.from(module.emitBinary());
}

/**
 * wasm-bindgen ends each import's name in sixteen random digits, in the script and in the wasm: 5 KB that gzip cannot
 * shrink. Names of the same length keep the wasm valid.
 * @param {Buffer[]} files
 */
export function withNumberedImports(files) {
  const IMPORT = /__wbg_\w+?_[0-9a-f]{16}/g;
  const texts = files.map((file) => file.toString("latin1"));
  const names = [...new Set(texts[0].match(IMPORT))];
  /** @param {string} name */
  const numbered = (name) => String(names.indexOf(name)).padStart(name.length, "_");
  return texts.map((text) => Buffer.from(text.replace(IMPORT, numbered), "latin1"));
}
