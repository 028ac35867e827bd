export { wordmark } from "./khokhloma.js";
