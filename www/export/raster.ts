// A picture as pixels, painted from its SVG.
import { dataAddress, type Picture, WIDTH } from "./picture";

export function canvasFor(height: number, scale: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH * scale,
    height: Math.ceil(height * scale),
  });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

export async function paintOn(context: CanvasRenderingContext2D, picture: Picture): Promise<void> {
  const image = new Image();
  image.src = dataAddress(picture);
  await image.decode();
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
}

export async function png(picture: Picture): Promise<Blob> {
  const context = canvasFor(picture.height, 2);
  await paintOn(context, picture);
  return new Promise((resolve, reject) =>
    context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("PNG"))), "image/png"),
  );
}
