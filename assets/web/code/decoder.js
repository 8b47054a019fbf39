// A worker that decodes pictures, at half their size if asked, into the premultiplied pixels that the engine takes.

import { serve } from "./workers.js";

serve(async (file, half) => {
  const picture = await createImageBitmap(file, { colorSpaceConversion: "none" });
  const { width: wholeWidth, height: wholeHeight } = picture;
  const [width, height] = [wholeWidth, wholeHeight].map(side => (half ? Math.ceil(side / 2) : side));
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  canvas.drawImage(picture, 0, 0, width, height);
  picture.close();
  const pixels = canvas.getImageData(0, 0, width, height).data;
  for (let alpha = 3; alpha < pixels.length; alpha += 4) {
    if (pixels[alpha] === 255) continue;
    for (let i = alpha - 3; i < alpha; i++) pixels[i] *= pixels[alpha] / 255;
  }
  return { pixels, width, wholeWidth, wholeHeight };
});
