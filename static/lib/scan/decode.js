// Reading a QR code or a ticket's barcode from a picture. The reader is large, so it is fetched on first use.

const LONGEST_SIDE = 1000;
const FORMATS = ["QRCode", "Code128", "PDF417", "Aztec"]; // Ours are the first. Tickets use any.
// One for all frames: Safari is slow to free canvases, and runs out of them.
const canvas = document.createElement("canvas");
let reader = null;

async function loadReader() {
  // By its address, so that the type checker leaves it alone.
  const zxing = await import(new URL("../../vendor/zxing/reader/index.js", import.meta.url).href);
  const wasm = new URL("../../vendor/zxing/reader.wasm", import.meta.url).href;
  // Left alone, it would fetch the file from a CDN.
  zxing.prepareZXingModule({ overrides: { locateFile: () => wasm } });
  return zxing;
}

/** The text of each QR code in an image or video frame, from the middle outward. */
export async function decode(picture, width, height) {
  reader ??= await loadReader();
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  const found = await reader.readBarcodes(pixels, { formats: FORMATS, tryHarder: true });
  const offCentre = ({ position: { topLeft, bottomRight } }) =>
    Math.hypot(topLeft.x + bottomRight.x - canvas.width, topLeft.y + bottomRight.y - canvas.height);
  // A table's card also has a code for the Wi-Fi, which is never the one that is meant.
  const ours = found.filter(({ text }) => text && !text.startsWith("WIFI:"));
  return ours.sort((a, b) => offCentre(a) - offCentre(b)).map(({ text }) => text);
}

/** The text of the QR code nearest the middle of a photo, or null. */
export async function decodePhoto(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return (await decode(image, image.naturalWidth, image.naturalHeight))[0] ?? null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
