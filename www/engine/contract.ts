// The types that cross the boundary. They are declared in src/wasm, and generated from there.
export type * from "#wasm";
