import { readFileSync } from 'node:fs';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';

const MM = 25.4 / 72;

/** Each page as pdf.js sees it: its texts in order with their sizes, and where its images and paths lie, in millimetres from the top left. */
export async function readPdf(file) {
  const { OPS, Util } = await getResolvedPDFJS();
  const document = await getDocumentProxy(new Uint8Array(readFileSync(file)));
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const [, , width, height] = page.view.map((points) => points * MM);
    const read = { width, height, texts: [], sizes: [], images: [], paths: [] };
    const matrices = [[MM, 0, 0, -MM, 0, height]];
    const boxOf = ([x0, y0, x1, y1]) => {
      const [a, , , d, e, f] = matrices.at(-1);
      const [xs, ys] = [[x0, x1].map((x) => a * x + e), [y0, y1].map((y) => d * y + f)];
      return {
        left: Math.min(...xs),
        top: Math.min(...ys),
        width: Math.abs(xs[1] - xs[0]),
        height: Math.abs(ys[1] - ys[0]),
      };
    };
    const { fnArray, argsArray } = await page.getOperatorList();
    for (const [index, operator] of fnArray.entries()) {
      const args = argsArray[index];
      if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) matrices.push(matrices.at(-1));
      if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) matrices.pop();
      if (operator === OPS.transform) matrices.push(Util.transform(matrices.pop(), args));
      if (operator === OPS.paintImageXObject) read.images.push(boxOf([0, 0, 1, 1]));
      if (operator === OPS.constructPath && args[2]) read.paths.push(boxOf(args[2]));
      if (operator === OPS.setFont) read.sizes.push(args[1]);
      if (operator === OPS.showText) read.texts.push(args[0].map((glyph) => glyph.unicode).join(''));
    }
    pages.push(read);
  }
  return pages;
}
