export const sliderRules = undefined as never;
