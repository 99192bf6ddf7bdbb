// The part of gifenc that is used; it ships no types.
declare module "gifenc" {
  type Palette = number[][];
  interface FrameOptions {
    palette: Palette;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    /** 1 leaves the frame in place under the next. */
    dispose: number;
  }
  export function quantize(rgba: Uint8ClampedArray, colours: number): Palette;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
