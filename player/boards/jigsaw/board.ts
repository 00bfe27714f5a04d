export const jigsawBoard = undefined as never;
