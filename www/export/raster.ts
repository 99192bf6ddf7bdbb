// PNG and animated GIF, painted from the SVG.
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { type Pacing, yieldToMain } from "../engine/slices";
import { PALETTES, themeOf } from "../scene/palette";
import { type Subject, withOffscreen } from "./offscreen";
import { compose, dataAddress, type Picture, WIDTH } from "./picture";

const MOST_FRAMES = 60;
const GIF_SCALE = 1.5;

async function painted(
  picture: Picture,
  scale: number,
  height = picture.height,
  paper = "transparent",
): Promise<CanvasRenderingContext2D> {
  const image = new Image();
  image.src = dataAddress(picture);
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH * scale,
    height: Math.ceil(height * scale),
  });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.fillStyle = paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, picture.height * scale);
  return context;
}

export async function png(picture: Picture): Promise<Blob> {
  const { canvas } = await painted(picture, 2);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("PNG"))), "image/png"),
  );
}

/** One frame a turn over the turns in sight, or evenly spaced ones where those are many. */
export async function gif(subject: Subject, { signal, onProgress }: Pacing): Promise<Blob> {
  const frames = await withOffscreen(subject, signal, async (figure) => {
    const { from, to, last } = await figure.draw(({ range, numbers }) => ({
      ...range,
      last: Math.min(range.to, numbers.revealed),
    }));
    const stride = last - from < MOST_FRAMES ? 1 : 2 * Math.ceil((last - from) / MOST_FRAMES / 2);
    const pictures: Picture[] = [];
    for (let turn = from; turn < last + stride; turn += stride) {
      pictures.push(await figure.draw(compose, { turn: Math.min(turn, last), zoom: { from, to } }));
      onProgress?.((0.3 * (turn - from)) / (last + stride - from));
      await yieldToMain();
    }
    return pictures;
  });
  const height = Math.max(...frames.map((frame) => frame.height));
  const { paper } = PALETTES[themeOf(subject.state.theme)];
  const encoder = GIFEncoder();
  for (const [index, frame] of frames.entries()) {
    signal?.throwIfAborted();
    const context = await painted(frame, GIF_SCALE, height, paper);
    const { data, width, height: rows } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    const palette = quantize(data, 256);
    await yieldToMain();
    const delay = index === frames.length - 1 ? 2500 : Math.max(120, Math.min(900, 10_000 / frames.length));
    encoder.writeFrame(applyPalette(data, palette), width, rows, { palette, delay });
    onProgress?.(0.3 + (0.7 * (index + 1)) / frames.length);
  }
  signal?.throwIfAborted();
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
