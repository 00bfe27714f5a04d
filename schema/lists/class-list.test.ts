import { expect, test } from 'vitest';
import { readClassList } from './class-list.ts';
import { workbook } from './testing/workbooks.ts';

const read = (content) => readClassList({ label: 'names.csv', read: async () => Buffer.from(content) });

test.each([
  'Ana López\nBen Ito\n',
  '1. Ana López\r\n\r\n2. Ben  Ito',
  'Ana López, Ben Ito',
  '\ufeffName\nAna López\nBen Ito',
  'Ana,López\nBen,Ito',
  '17,Ana López,F,ana@example.org\n18,Ben Ito,M,ben@example.org',
  'ID,Last name,First name,Email address\n1,López,Ana,a@example.org\n2,Ito,Ben,b@example.org',
  'Student name,Class\nAna López,Oak\nBen Ito,Oak',
  'Klasse 5b;;\nName;Vorname;Ort\nLópez;Ana;Ulm\nIto;Ben;Ulm',
  'Nom\tPrénom\nLópez\tAna\nIto\tBen',
  Buffer.from('Nombre;Apellidos\nAna;López\nBen;Ito', 'latin1'),
  workbook({
    Class: [
      ['Surname', 'Forename'],
      ['López', 'Ana'],
      ['Ito', 'Ben'],
    ],
  }),
])('list %# has both pupils', async (content) => {
  expect(await read(content)).toEqual(['Ana López', 'Ben Ito']);
});

test('a list with no names says what to do', async () => {
  await expect(read('Name\n')).rejects.toThrow('names.csv has no names');
});
