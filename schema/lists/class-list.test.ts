import { expect, test } from 'vitest';
import { mayListPeople, readClassList } from './class-list.ts';
import { workbook } from './testing/workbooks.ts';

const fileOf = (content) => ({ label: 'list.csv', read: async () => Buffer.from(content) });
const read = (content) => readClassList(fileOf(content));

test.each([
  'Ana López\nBen Ito\n',
  '1. Ana López\r\n\r\n2. Ben  Ito',
  'Ana López, Ben Ito',
  'Class 5B\n1 Ana López\n2 Ben Ito',
  'Ana López <ana@example.org>\nBen Ito <ben@example.org>',
  'Ana López,Oak\nBen Ito,Oak',
  'Student,ID\n    Points Possible,\nAna López,1\nBen Ito,2',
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

test.each([
  ['Class 5B\n\nFirst name,Last name\nAna,López\nBen,Ito', true],
  ['Name\nAna López', true],
  ['teacher\npupil\nname', false],
  ['Word,Clue\npupil,Part of the eye', false],
])('whether %j lists people is %j', async (content, expected) => {
  expect(await mayListPeople(fileOf(content))).toBe(expected);
});

test('a list with no names says what to do', async () => {
  await expect(read('Name\n')).rejects.toThrow('list.csv has no names');
});
