export const sliderBoard = undefined as never;
