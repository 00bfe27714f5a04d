export const jigsawRules = undefined as never;
