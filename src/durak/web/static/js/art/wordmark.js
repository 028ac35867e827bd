import { GOLD, picture } from "./brush.js";

export const wordmark = () =>
  picture("wordmark", "0 0 300 100", `<text x="150" y="70" font-size="64" text-anchor="middle" fill="${GOLD}">DURAK</text>`);
export const flourish = () => picture("flourish", "0 0 160 20", `<path d="M0 10h160" stroke="${GOLD}"/>`);
