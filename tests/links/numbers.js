export const extractNumbers = (text) => text.match(/\d+(?:[.,]\d+)*/g) ?? [];
