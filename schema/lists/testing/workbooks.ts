import { strToU8, zipSync } from 'fflate';

type Cells = (string | number)[][];

function sheetXml(rows: Cells): string {
  const cell = (value: string | number, at: string) =>
    typeof value === 'number'
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</t></is></c>`;
  const body = rows.map(
    (row, index) =>
      `<row r="${index + 1}">${row.map((value, column) => cell(value, String.fromCharCode(65 + column) + (index + 1))).join('')}</row>`,
  );
  return `<worksheet><sheetData>${body.join('')}</sheetData></worksheet>`;
}

/** An .xlsx file. A sheet is its rows, or its own XML. */
export function workbook(sheets: Record<string, Cells | string>): Uint8Array {
  const all = Object.entries(sheets).map(([name, rows], index) => ({ name, rows, id: index + 1 }));
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${all.map(({ name, id }) => `<sheet name="${name}" sheetId="${id}" r:id="rId${id}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${all.map(({ id }) => `<Relationship Id="rId${id}" Type="${type}/worksheet" Target="worksheets/sheet${id}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      all.map(({ rows, id }) => [
        `xl/worksheets/sheet${id}.xml`,
        typeof rows === 'string' ? rows : sheetXml(rows),
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}
