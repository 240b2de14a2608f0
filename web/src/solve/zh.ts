export const SOLVE = {};
