// package.json maps #csv-parse to the library's Node or browser build. Its own types would bring all of Node's into scope.
export class CsvError extends Error {}
export function parse(text: string, options: object): string[][];
