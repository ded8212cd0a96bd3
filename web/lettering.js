// Sets the lettering that stands in the hall, as the desktop's typesetting does.

/** @import { Paragraph, Sheet } from "./player.js" */

const LINE_PER_EM = 1.35;
const PARAGRAPH_GAP = 0.3;
const MOST_LETTERS = 600;

/** @param {CanvasRenderingContext2D} pen @param {Paragraph} paragraph @param {number} size */
function style(pen, paragraph, size) {
  pen.font = `${paragraph.bold ? 600 : 400} ${size / LINE_PER_EM}px Inter, system-ui, sans-serif`;
  pen.letterSpacing = `${paragraph.tracking * size}px`;
  pen.fillStyle = `rgb(${paragraph.colour.join()})`;
  pen.textAlign = paragraph.centred ? "center" : "left";
}

/** Breaks between words, and within one that is too long for a line.
 * @param {CanvasRenderingContext2D} pen @param {string} text @param {number} width */
function wrap(pen, text, width) {
  const fits = (/** @type {string} */ line) => pen.measureText(line.trimEnd()).width <= width;
  return [...text].slice(0, MOST_LETTERS).join("").split("\n").flatMap((paragraph) => {
    const lines = [""];
    for (const piece of paragraph.split(/(?<= )/).flatMap((word) => fits(word) ? [word] : [...word])) {
      if (lines.at(-1) && !fits(lines.at(-1) + piece)) lines.push("");
      lines[lines.length - 1] += piece;
    }
    return lines.map((line) => line.trimEnd());
  });
}

/** Text that is too long for the sheet is set smaller.
 * @param {Sheet} sheet @param {Paragraph[]} paragraphs */
export function typeset(sheet, paragraphs) {
  const canvas = Object.assign(document.createElement("canvas"), { width: sheet.width, height: sheet.height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("this browser cannot set the lettering");
  pen.fillStyle = `rgb(${sheet.ground.join()})`;
  pen.fillRect(0, 0, sheet.width, sheet.height);
  pen.textBaseline = "middle";

  for (let scale = 1; ; scale *= 0.9) {
    let height = 0;
    const blocks = paragraphs.map((paragraph) => {
      const size = paragraph.size * scale;
      style(pen, paragraph, size);
      const lines = wrap(pen, paragraph.text, sheet.width - 2 * sheet.marginX);
      const top = height && height + PARAGRAPH_GAP * size;
      height = top + lines.length * size;
      return { paragraph, size, lines, top };
    });
    if (height > sheet.height - 2 * sheet.marginY && scale > 0.02) continue;

    for (const { paragraph, size, lines, top } of blocks) {
      style(pen, paragraph, size);
      lines.forEach((line, number) => pen.fillText(line, paragraph.centred ? sheet.width / 2 : sheet.marginX,
        (sheet.height - height) / 2 + top + (number + 0.54) * size));
    }
    return pen.getImageData(0, 0, sheet.width, sheet.height).data;
  }
}
