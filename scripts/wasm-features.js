// What Rust emits, and no more: wasm-opt would use any other feature that it was allowed.
const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "simd", "reference-types", "multivalue"];

export const featureFlags = FEATURES.map((feature) => `--enable-${feature}`);
